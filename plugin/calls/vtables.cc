#include "plugin/calls/vtables.h"

#include "plugin/gcc/sites.h"

namespace pgolens
{
namespace
{

/* A pointer's name or a vtable, and a number of bytes past it.  BASE is null for none. */
struct slot {
    tree base = NULL_TREE;
    HOST_WIDE_INT offset = 0;
};

gassign *assignment_to(tree value)
{
    return TREE_CODE(value) == SSA_NAME ? dyn_cast<gassign *>(SSA_NAME_DEF_STMT(value)) : nullptr;
}

/* Where CALL has loaded its method from. */
slot slot_read_by(const gcall *call)
{
    tree method = gimple_call_fn(call);
    gassign *load =
        TREE_CODE(method) == OBJ_TYPE_REF ? assignment_to(OBJ_TYPE_REF_EXPR(method)) : nullptr;
    if (!load || gimple_assign_rhs_code(load) != MEM_REF)
        return {};
    tree memory = gimple_assign_rhs1(load);
    slot read = {TREE_OPERAND(memory, 0), int_cst_value(TREE_OPERAND(memory, 1))};
    gassign *sum = assignment_to(read.base);
    if (sum && gimple_assign_rhs_code(sum) == POINTER_PLUS_EXPR &&
        TREE_CODE(gimple_assign_rhs2(sum)) == INTEGER_CST)
        read = {gimple_assign_rhs1(sum), read.offset + int_cst_value(gimple_assign_rhs2(sum))};
    if (TREE_CODE(read.base) != SSA_NAME || SSA_NAME_OCCURS_IN_ABNORMAL_PHI(read.base))
        return {};
    return read;
}

/* The profile names methods, not classes, and a class that inherits the method would fail the
   guard.  This errs only where another unit includes this one's source, and then costs only speed.
 */
bool sees_all_heirs(tree vtable)
{
    tree owner = DECL_CONTEXT(vtable);
    if (!TREE_PUBLIC(vtable) || (owner && RECORD_OR_UNION_TYPE_P(owner) && TYPE_FINAL_P(owner)))
        return true;
    const line_map_ordinary *file = nullptr;
    linemap_resolve_location(line_table, DECL_SOURCE_LOCATION(vtable), LRK_MACRO_EXPANSION_POINT,
                             &file);
    return file && MAIN_FILE_P(file);
}

void add_slots_holding(tree method, tree vtable, std::vector<slot> &found)
{
    tree entries = ctor_for_folding(vtable);
    if (!entries || TREE_CODE(entries) != CONSTRUCTOR)
        return;
    HOST_WIDE_INT entry_size = int_size_in_bytes(TREE_TYPE(TREE_TYPE(vtable)));
    for (unsigned i = 0; i < CONSTRUCTOR_NELTS(entries); i++) {
        tree entry = tree_strip_nop_conversions(CONSTRUCTOR_ELT(entries, i)->value);
        if (TREE_CODE(entry) == ADDR_EXPR && TREE_OPERAND(entry, 0) == method)
            found.push_back({vtable, i * entry_size});
    }
}

slot only_slot_holding(tree method)
{
    std::vector<slot> found;
    ipa_ref *use = nullptr;
    for (unsigned i = 0; found.size() < 2 && cgraph_node::get(method)->iterate_referring(i, use);
         i++)
        if (VAR_P(use->referring->decl) && DECL_VIRTUAL_P(use->referring->decl))
            add_slots_holding(method, use->referring->decl, found);
    if (found.size() != 1 || DECL_EXTERNAL(found[0].base) || !sees_all_heirs(found[0].base))
        return {};
    return found[0];
}

/* At once, since the inliner would count it. */
void remove_definition(tree name)
{
    gimple *definition = SSA_NAME_DEF_STMT(name);
    gimple_stmt_iterator at = gsi_for_stmt(definition);
    gsi_remove(&at, true);
    release_defs(definition);
}

/* GCC would sink the load past one guard only.  No store that it passes can change a vtable. */
void load_method_last(gcall *indirect)
{
    tree method = OBJ_TYPE_REF_EXPR(gimple_call_fn(indirect));
    gimple *load = SSA_NAME_DEF_STMT(method);
    if (!has_single_use(method) || stmt_could_throw_p(cfun, load) ||
        gimple_bb(load)->loop_father != gimple_bb(indirect)->loop_father)
        return;
    reset_debug_uses(load);
    gimple_stmt_iterator from = gsi_for_stmt(load), to = gsi_for_stmt(indirect);
    gsi_move_before(&from, &to);
}

} // namespace

bool guard_by_vtable(gcall *direct, gcall *indirect)
{
    /* The guard would keep alive all of a class that --gc-sections drops. */
    if (flag_function_sections)
        return false;
    slot read = slot_read_by(indirect);
    slot held = read.base ? only_slot_holding(gimple_call_fndecl(direct)) : slot{};
    if (!held.base || held.offset < read.offset)
        return false;
    gcond *guard = condition_of(single_pred(gimple_bb(direct)));
    tree expected = gimple_cond_lhs(guard), loaded = gimple_cond_rhs(guard);
    gimple_cond_set_condition(
        guard, EQ_EXPR, read.base,
        build_invariant_address(TREE_TYPE(read.base), held.base, held.offset - read.offset));
    update_stmt(guard);
    remove_definition(expected);
    remove_definition(loaded);
    load_method_last(indirect);
    return true;
}

} // namespace pgolens
