#include "plugin/calls/aliases.h"

#include "plugin/calls/function_traits.h"
#include "plugin/gcc/places.h"
#include "plugin/feedback/skip.h"

namespace pgolens
{
namespace
{

constexpr const char *alias_mark = ".pgolens.";

/* NAME may come from a file, and the result goes into assembly. */
std::string alias_stem(const char *name, uint32_t ident)
{
    size_t plain = 0;
    while (ISIDNUM(name[plain]) && !ISDIGIT(name[0]))
        plain++;
    return std::string(name, plain) + alias_mark + std::to_string(ident) + ".";
}

/* The flags keep apart functions of one name that can share a link: statics of two units, or an
   inline function and an ordinary one. */
std::string alias_name(const char *name, uint32_t ident, uint32_t flags)
{
    return alias_stem(name, ident) + std::to_string(flags);
}

bool is_undefined_alias(cgraph_node *node)
{
    return !node->definition && DECL_ARTIFICIAL(node->decl) &&
           DECL_ASSEMBLER_NAME_SET_P(node->decl) && strstr(node->asm_name(), alias_mark);
}

/* A transparent alias has no symbol, and GCC asks its target whatever it would ask of it. */
void bind(cgraph_node *alias, cgraph_node *function)
{
    /* An exported name may be interposed, but this code's own address can be tested. */
    symtab_node *target =
        decl_binds_to_current_def_p(function->decl) ? function : function->noninterposable_alias();
    if (!target)
        return;
    DECL_ATTRIBUTES(alias->decl) = NULL_TREE;
    symtab->change_decl_assembler_name(alias->decl, DECL_ASSEMBLER_NAME(target->decl));
    alias->resolve_alias(target, true);
    alias->copy_visibility_from(target);
    alias->resolution = target->resolution;
    while (alias->callers)
        alias->callers->redirect_callee(dyn_cast<cgraph_node *>(target));
    function->local = false; /* its address is now taken, if it was not */
}

} // namespace

cgraph_node *declare_alias(const pgolens_target &target, uint32_t ident, tree type)
{
    tree name = get_identifier(alias_name(target.name, ident, target.flags).c_str());
    if (cgraph_node *declared = cgraph_node::get_for_asmname(name))
        return declared;
    tree decl = build_decl(UNKNOWN_LOCATION, FUNCTION_DECL, name, type);
    SET_DECL_ASSEMBLER_NAME(decl, name);
    TREE_PUBLIC(decl) = DECL_EXTERNAL(decl) = DECL_ARTIFICIAL(decl) = DECL_IGNORED_P(decl) = 1;
    TREE_USED(decl) = DECL_VISIBILITY_SPECIFIED(decl) = 1;
    DECL_VISIBILITY(decl) = VISIBILITY_HIDDEN;
    DECL_WEAK(decl) = 1;
    DECL_ATTRIBUTES(decl) = tree_cons(get_identifier("weak"), NULL_TREE, NULL_TREE);
    return cgraph_node::get_create(decl);
}

/* Linkers disagree on undefined weak symbols: gold lists hidden ones among the dynamic symbols. */
void write_stand_ins()
{
    const char *nowhere = ".Lpgolens_nowhere";
    bool needed = false;
    cgraph_node *node = nullptr;
    FOR_EACH_FUNCTION (node)
        if (is_undefined_alias(node) && TREE_SYMBOL_REFERENCED(DECL_ASSEMBLER_NAME(node->decl))) {
            fprintf(asm_out_file, "\t.weak\t%s\n\t.hidden\t%s\n", node->asm_name(),
                    node->asm_name());
            ASM_OUTPUT_DEF(asm_out_file, node->asm_name(), nowhere);
            needed = true;
        }
    if (needed)
        fprintf(
            asm_out_file,
            "\t.pushsection\t.text.pgolens,\"ax\"\n\t.balign\t4\n%s:\n\t.zero\t4\n\t.popsection\n",
            nowhere);
}

/* Only a target that has outlived the removal of unused functions, so no guard keeps one alive. */
unsigned bind_aliases()
{
    std::multimap<std::string, cgraph_node *> unbound; /* by stem */
    cgraph_node *node = nullptr;
    FOR_EACH_FUNCTION (node)
        if (is_undefined_alias(node))
            unbound.emplace(std::string(node->asm_name(), strrchr(node->asm_name(), '.') + 1),
                            node);
    if (unbound.empty() || flag_incremental_link == INCREMENTAL_LINK_LTO)
        return 0;
    FOR_EACH_DEFINED_FUNCTION (node) {
        if (!node->profile_id || node->alias || node->can_be_discarded_p() ||
            !can_be_called_directly(node) || is_skipped(node->decl))
            continue;
        auto alias = unbound.find(alias_stem(symbol_name(node->decl), node->profile_id));
        if (alias != unbound.end() &&
            signature_of(TREE_TYPE(node->decl)) == signature_of(TREE_TYPE(alias->second->decl))) {
            bind(alias->second, node);
            unbound.erase(alias);
        }
    }
    return 0;
}

} // namespace pgolens
