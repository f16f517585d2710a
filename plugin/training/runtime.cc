#include "plugin/training/runtime.h"

namespace pgolens
{
namespace
{

struct runtime_file {
    const char *name, *assembly;
};

/* Defines runtime_pointer_size and runtime_files. */
#include "runtime_files.inc"

tree existing_symbol(const char *name)
{
    symtab_node *node = symtab_node::get_for_asmname(get_identifier(name));
    return node ? node->decl : NULL_TREE;
}

void hide(tree decl)
{
    DECL_VISIBILITY(decl) = VISIBILITY_HIDDEN;
    DECL_VISIBILITY_SPECIFIED(decl) = 1;
}

tree new_variable(const char *name, tree type)
{
    tree decl = build_decl(BUILTINS_LOCATION, VAR_DECL, get_identifier(name), type);
    SET_DECL_ASSEMBLER_NAME(decl, DECL_NAME(decl));
    DECL_ARTIFICIAL(decl) = DECL_IGNORED_P(decl) = TREE_USED(decl) = 1;
    return decl;
}

} // namespace

bool has_runtime()
{
    return POINTER_SIZE_UNITS == runtime_pointer_size && targetm.have_tls;
}

void emit_runtime(const std::string &name)
{
    static std::set<std::string> emitted;
    if (!emitted.insert(name).second)
        return;
    for (const runtime_file &file : runtime_files)
        if (name == file.name)
            add_toplevel_asm(in_default_syntax(file.assembly));
}

tree library_function(const char *name, tree result, const std::vector<tree> &parameters)
{
    if (tree known = existing_symbol(name))
        return known;
    std::vector<tree> types = parameters;
    tree decl = build_fn_decl(name, build_function_type_array(result, types.size(), types.data()));
    SET_DECL_ASSEMBLER_NAME(decl, DECL_NAME(decl));
    DECL_ATTRIBUTES(decl) = tree_cons(get_identifier("leaf"), NULL_TREE, NULL_TREE);
    cgraph_node::get_create(decl);
    return decl;
}

tree runtime_function(const char *name, tree result, const std::vector<tree> &parameters)
{
    tree decl = library_function(name, result, parameters);
    hide(decl);
    return decl;
}

tree runtime_thread_variable(const char *name, tree type)
{
    if (tree known = existing_symbol(name))
        return known;
    tree decl = new_variable(name, type);
    TREE_PUBLIC(decl) = DECL_EXTERNAL(decl) = 1;
    hide(decl);
    set_decl_tls_model(decl, decl_default_tls_model(decl));
    return decl;
}

tree new_static_variable(const char *name, tree type, tree value)
{
    tree decl = new_variable(name, type);
    TREE_STATIC(decl) = TREE_ADDRESSABLE(decl) = 1;
    TREE_READONLY(decl) = value != NULL_TREE;
    DECL_INITIAL(decl) = value;
    varpool_node::finalize_decl(decl);
    return decl;
}

bool call_before_dumps(const char *name)
{
    bool found = false;
    for (cgraph_edge *call = cgraph_node::get(cfun->decl)->callees; call; call = call->next_callee)
        if (DECL_NAME(call->callee->decl) &&
            (id_equal(DECL_NAME(call->callee->decl), "__gcov_dump") ||
             strncmp(call->callee->name(), "exec", strlen("exec")) == 0) &&
            !call->callee->definition) {
            gimple_stmt_iterator at = gsi_for_stmt(call->call_stmt);
            tree publish = runtime_function(name, void_type_node, {});
            gsi_insert_before(&at, gimple_build_call(publish, 0), GSI_SAME_STMT);
            found = true;
        }
    return found;
}

void call_at_startup(const char *name, int priority, std::vector<tree> values)
{
    std::vector<tree> types;
    types.reserve(values.size());
    for (tree value : values)
        types.push_back(TREE_TYPE(value));
    tree callee = runtime_function(name, void_type_node, types), body = NULL_TREE;
    append_to_statement_list(
        build_call_expr_loc_array(UNKNOWN_LOCATION, callee, values.size(), values.data()), &body);
    cgraph_build_static_cdtor('I', body, priority);
}

} // namespace pgolens
