#include "plugin/calls/aliases.h"

#include "plugin/calls/function_traits.h"
#include "plugin/gcc/places.h"
#include "plugin/feedback/plan.h"
#include "plugin/feedback/unit_profile.h"

namespace pgolens
{
namespace
{

constexpr const char *alias_mark = ".pgolens.";

/* Each alias that this unit is to define, with its target's name as GCC spells it. */
std::map<std::string, std::string> promised;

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

/* Whether a link has at most one copy of TARGET, so that its alias may be strong. */
bool is_unique(cgraph_node *target)
{
    if (!TREE_PUBLIC(target->decl))
        return flags_of(target) >> PGOLENS_FUNCTION_OWNER_SHIFT;
    tree group = target->get_comdat_group();
    if (!group)
        return !DECL_WEAK(target->decl);
    /* A destructor has a group to itself or shares one, depending on the unit's options. */
    cgraph_node *leader = cgraph_node::get_for_asmname(group);
    return !leader || !DECL_CXX_DESTRUCTOR_P(leader->decl);
}

void write_alias(const char *name, const char *target, bool strong)
{
    fprintf(asm_out_file, "\t.%s\t%s\n\t.hidden\t%s\n", strong ? "globl" : "weak", name, name);
    ASM_OUTPUT_DEF(asm_out_file, name, target);
}

/* Linkers disagree on undefined weak symbols: gold lists hidden ones among the dynamic symbols, and
   fails on one that was defined in a discarded copy of a comdat function. */
void write_stand_ins(const std::set<std::string> &defined)
{
    const char *nowhere = ".Lpgolens_nowhere";
    bool needed = false;
    cgraph_node *node = nullptr;
    FOR_EACH_FUNCTION (node)
        if (is_undefined_alias(node) && TREE_SYMBOL_REFERENCED(DECL_ASSEMBLER_NAME(node->decl)) &&
            !defined.count(node->asm_name())) {
            write_alias(node->asm_name(), nowhere, false);
            needed = true;
        }
    if (needed)
        fprintf(
            asm_out_file,
            "\t.pushsection\t.text.pgolens,\"ax\"\n\t.balign\t4\n%s:\n\t.zero\t4\n\t.popsection\n",
            nowhere);
}

void bind(cgraph_node *alias, cgraph_node *target)
{
    TREE_PUBLIC(alias->decl) = DECL_EXTERNAL(alias->decl) = DECL_WEAK(alias->decl) = 0;
    DECL_VISIBILITY(alias->decl) = VISIBILITY_DEFAULT;
    DECL_VISIBILITY_SPECIFIED(alias->decl) = 0;
    alias->externally_visible = false;
    alias->resolution = LDPR_PREVAILING_DEF_IRONLY;
    alias->resolve_alias(target);
    target->local = false; /* its address is now taken, if it was not */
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
    if (flag_generate_lto) {
        DECL_WEAK(decl) = 1;
        DECL_ATTRIBUTES(decl) = tree_cons(get_identifier("weak"), NULL_TREE, NULL_TREE);
    }
    return cgraph_node::get_create(decl);
}

unsigned choose_aliases()
{
    if (!program_summary() || !arguments().promote_calls || !arguments().cross_unit)
        return 0;
    cgraph_node *node = nullptr;
    FOR_EACH_DEFINED_FUNCTION (node) {
        const plan *in_force = plan_of(node->decl);
        if (!in_force || !node->profile_id ||
            !pgolens_summary_called_from_outside(program_summary(), in_force->unit,
                                                 node->profile_id))
            continue;
        uint32_t flags = flags_of(node);
        if (flags & PGOLENS_FUNCTION_NAMEABLE)
            promised[alias_name(symbol_name(node->decl), node->profile_id, flags)] =
                node->asm_name();
    }
    return 0;
}

/* In assembly and last of all, so that an alias changes nothing about how its target is compiled,
   nor whether it is. */
void write_aliases()
{
    std::set<std::string> defined;
    for (const auto &[name, target_name] : promised) {
        cgraph_node *target = cgraph_node::get_for_asmname(get_identifier(target_name.c_str()));
        if (!target || !target->definition || !TREE_ASM_WRITTEN(target->decl))
            continue;
        write_alias(name.c_str(), target_name.c_str(), is_unique(target));
        defined.insert(name);
    }
    write_stand_ins(defined);
}

/* lto1 makes each alias a local name of its target, if that has
   outlived the removal of unused functions, and the inliner sees through it. */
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
            !can_be_called_directly(node))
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
