#include "plugin/selects/small_copy.h"

#include "plugin/gcc/sites.h"

#include "alias.h"
#include "tree-ssa-address.h"

unsigned int get_object_alignment(tree); /* its header needs MPC's */

namespace pgolens
{
namespace
{

/* MEMORY as a value of TYPE.  Any statements that this takes go BEFORE. */
tree as_integer(tree memory, tree type, gimple_stmt_iterator *before)
{
    tree alias_type = reference_alias_ptr_type(memory), base = NULL_TREE;
    poly_int64 offset = 0;
    tree object = get_addr_base_and_unit_offset(memory, &offset);
    if (object && DECL_P(object)) {
        /* Named like this, a variable need not become addressable. */
        base = build_fold_addr_expr(object);
    } else {
        offset = 0;
        mark_addressable(memory);
        tree address = TREE_CODE(memory) == TARGET_MEM_REF
                           ? tree_mem_ref_addr(ptr_type_node, unshare_expr(memory))
                           : build_fold_addr_expr(unshare_expr(memory));
        base = force_gimple_operand_gsi_1(before, address, is_gimple_mem_ref_addr, NULL_TREE, true,
                                          GSI_SAME_STMT);
    }
    unsigned alignment = get_object_alignment(memory);
    return build2(MEM_REF,
                  alignment < TYPE_ALIGN(type) ? build_aligned_type(type, alignment) : type, base,
                  build_int_cst(alias_type, offset));
}

/* A C++ base is copied without its tail padding, where a derived class may have fields. */
bool is_whole_structure(tree memory, HOST_WIDE_INT size)
{
    poly_int64 start = 0, bits = 0, most_bits = 0;
    bool reversed = false;
    get_ref_base_and_extent(memory, &start, &bits, &most_bits, &reversed);
    tree type = TREE_TYPE(memory);
    return AGGREGATE_TYPE_P(type) && !TREE_ADDRESSABLE(type) && !is_empty_type(type) &&
           !TYPE_REVERSE_STORAGE_ORDER(type) && has_address(memory) &&
           known_eq(bits, size * BITS_PER_UNIT);
}

} // namespace

bool is_small_copy(gimple *statement)
{
    if (!gimple_assign_load_p(statement) || !gimple_store_p(statement) ||
        gimple_has_volatile_ops(statement) || stmt_could_throw_p(cfun, statement))
        return false;
    tree to = gimple_assign_lhs(statement);
    HOST_WIDE_INT size = int_size_in_bytes(TREE_TYPE(to));
    return size > 0 && size <= UNITS_PER_WORD && pow2p_hwi(size) && is_whole_structure(to, size) &&
           is_whole_structure(gimple_assign_rhs1(statement), size);
}

void copy_as_integer(gimple *copy)
{
    gimple_stmt_iterator at = gsi_for_stmt(copy);
    tree to = gimple_assign_lhs(copy);
    tree type = build_nonstandard_integer_type(tree_to_uhwi(TYPE_SIZE(TREE_TYPE(to))), true);
    tree value = make_ssa_name(type);
    gassign *load = gimple_build_assign(value, as_integer(gimple_assign_rhs1(copy), type, &at));
    gimple_set_location(load, gimple_location(copy));
    gimple_set_vuse(load, gimple_vuse(copy));
    silence_warnings(load);
    gsi_insert_before(&at, load, GSI_SAME_STMT);
    gimple_assign_set_lhs(copy, as_integer(to, type, &at));
    gimple_assign_set_rhs_from_tree(&at, value);
    update_stmt(gsi_stmt(at));
}

} // namespace pgolens
