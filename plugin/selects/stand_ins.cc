#include "plugin/selects/stand_ins.h"

#include "plugin/gcc/sites.h"

namespace pgolens
{
namespace
{

/* Its version is 0, which no name of a function has. */
tree nameless_value(tree type)
{
    tree value = make_node(SSA_NAME);
    TREE_TYPE(value) = type;
    return value;
}

gimple *in_place_of(gimple *original, gimple *stand_in)
{
    gimple_set_location(stand_in, gimple_location(original));
    return stand_in;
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

std::pair<gimple *, gimple *> as_load_and_store(gimple *copy)
{
    tree to = gimple_assign_lhs(copy), from = gimple_assign_rhs1(copy);
    tree type = build_nonstandard_integer_type(tree_to_uhwi(TYPE_SIZE(TREE_TYPE(to))), true);
    tree value = nameless_value(type);
    auto as_integer = [&](tree memory) {
        return build1(VIEW_CONVERT_EXPR, type, unshare_expr(memory));
    };
    return {in_place_of(copy, gimple_build_assign(value, as_integer(from))),
            in_place_of(copy, gimple_build_assign(as_integer(to), value))};
}

gimple *as_value(gcond *condition)
{
    return in_place_of(condition, gimple_build_assign(nameless_value(boolean_type_node),
                                                      gimple_cond_code(condition),
                                                      unshare_expr(gimple_cond_lhs(condition)),
                                                      unshare_expr(gimple_cond_rhs(condition))));
}

void stand_in_names::give_to(gimple *statement)
{
    for (unsigned i = 0; !gimple_bb(statement) && i < gimple_num_ops(statement); i++) {
        tree value = gimple_op(statement, i);
        if (TREE_CODE(value) != SSA_NAME || SSA_NAME_VERSION(value) != 0)
            continue;
        if (!names.count(value))
            names[value] = make_ssa_name(TREE_TYPE(value), statement);
        gimple_set_op(statement, i, names[value]);
    }
}

} // namespace pgolens
