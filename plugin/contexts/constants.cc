#include "plugin/contexts/constants.h"

#include "plugin/gcc/places.h"

namespace pgolens
{
namespace
{

/* What it takes for a value to be a constant. */
struct condition {
    pgolens_parameters needs = 0;
    class loop *unrolled = nullptr; /* the innermost of those whose counters it depends on */
    bool is_loaded = false;
};

/* Empty for a value that varies. */
using constancy = std::optional<condition>;

constancy both(constancy one, constancy other)
{
    if (!one || !other)
        return {};
    bool is_deeper = other->unrolled &&
                     (!one->unrolled || loop_depth(other->unrolled) > loop_depth(one->unrolled));
    return condition{static_cast<pgolens_parameters>(one->needs | other->needs),
                     (is_deeper ? other : one)->unrolled, one->is_loaded || other->is_loaded};
}

bool is_read_only(tree base)
{
    return TREE_CODE(base) == FUNCTION_DECL || TREE_CODE(base) == STRING_CST ||
           (VAR_P(base) && TREE_READONLY(base));
}

bool points_to_const(tree type)
{
    return POINTER_TYPE_P(type) && TYPE_READONLY(TREE_TYPE(type));
}

/* Null unless there is just one. */
edge edge_into(class loop *loop)
{
    edge found = nullptr;
    for (edge in : loop->header->preds)
        if (!(in->flags & EDGE_FAKE) && !flow_bb_inside_loop_p(loop, in->src) &&
            std::exchange(found, in))
            return nullptr;
    return found;
}

gimple *test_ending(basic_block block)
{
    gimple *last = block->index < NUM_FIXED_BLOCKS ? nullptr : gsi_stmt(gsi_last_bb(block));
    return last && (is_a<gcond *>(last) || is_a<gswitch *>(last)) ? last : nullptr;
}

bool is_sized_copy(gimple *statement)
{
    for (built_in_function copy :
         {BUILT_IN_MEMCPY, BUILT_IN_MEMMOVE, BUILT_IN_MEMPCPY, BUILT_IN_MEMSET, BUILT_IN_MEMCMP})
        if (gimple_call_builtin_p(statement, copy))
            return true;
    return false;
}

class analysis
{
    std::vector<int> bottom_up = blocks_bottom_up();
    std::vector<constancy> names{num_ssa_names};
    std::unordered_map<tree, constancy> aggregates; /* parameters and locals in memory */
    std::map<std::tuple<int, int, int, pgolens_parameters>, uint32_t> savings;

    template <typename Visitor> void for_each_block(Visitor visit) const
    {
        for (auto index = bottom_up.rbegin(); index != bottom_up.rend(); ++index)
            visit(BASIC_BLOCK_FOR_FN(cfun, *index));
    }

    template <typename Visitor> void for_each_statement(Visitor visit) const
    {
        for_each_block([&](basic_block block) {
            for (auto at = gsi_start_nondebug_bb(block); !gsi_end_p(at); gsi_next_nondebug(&at))
                visit(gsi_stmt(at));
        });
    }

    /* Only a pointer to const is trusted not to be written through. */
    constancy of_memory(tree reference) const
    {
        tree base = get_base_address(reference);
        if (!base)
            return {};
        if (TREE_CODE(base) == MEM_REF) {
            tree pointer = TREE_OPERAND(base, 0);
            return points_to_const(TREE_TYPE(pointer)) ? of(pointer) : constancy{};
        }
        auto found = aggregates.find(base);
        return found != aggregates.end() ? found->second
               : is_read_only(base)      ? condition{}
                                         : constancy{};
    }

    constancy of_operands(gimple *statement) const
    {
        if (gimple_vdef(statement) || gimple_has_volatile_ops(statement) ||
            !(is_gimple_assign(statement) || is_a<gcond *>(statement) ||
              is_a<gswitch *>(statement) || gimple_call_builtin_p(statement, BUILT_IN_NORMAL)))
            return {};
        constancy all = condition{};
        if (gimple_assign_load_p(statement))
            all = both(of_memory(gimple_assign_rhs1(statement)), condition{0, nullptr, true});
        for (unsigned i = 0; is_gimple_call(statement) && i < gimple_call_num_args(statement); i++)
            all = both(all, of(gimple_call_arg(statement, i)));
        ssa_op_iter operands;
        tree name = NULL_TREE;
        FOR_EACH_SSA_TREE_OPERAND (name, statement, operands, SSA_OP_USE)
            all = both(all, of(name));
        return all;
    }

    /* The tests that choose among its arguments must fold too. */
    constancy of_choice(gphi *phi) const
    {
        constancy all = condition{};
        for (unsigned i = 0; all && i < gimple_phi_num_args(phi); i++) {
            basic_block from = gimple_phi_arg_edge(phi, i)->src;
            if (!test_ending(from) && single_pred_p(from))
                from = single_pred(from);
            gimple *test = test_ending(from);
            all = both(both(all, of(gimple_phi_arg_def(phi, i))),
                       test ? of_operands(test) : constancy{});
        }
        return all;
    }

    void start_from_parameters()
    {
        unsigned number = 0;
        for (tree each = DECL_ARGUMENTS(current_function_decl);
             each && number < PGOLENS_MOST_PARAMETERS; each = DECL_CHAIN(each), number++) {
            condition own{static_cast<pgolens_parameters>(1U << number)};
            if (!is_gimple_reg(each))
                aggregates[each] = own;
            else if (tree name = ssa_default_def(cfun, each))
                names[SSA_NAME_VERSION(name)] = own;
        }
    }

    void note_stored(tree reference, constancy stored)
    {
        if (tree base = get_base_address(reference); base && auto_var_p(base)) {
            auto entry = aggregates.emplace(base, stored).first;
            entry->second = both(entry->second, stored);
        }
    }

    /* A local is a descriptor if nothing but constants is stored in it, and no callee may write it. */
    void note_stores(gimple *statement)
    {
        if (gimple_store_p(statement) && !gimple_clobber_p(statement))
            note_stored(gimple_get_lhs(statement), gimple_assign_single_p(statement)
                                                       ? of(gimple_assign_rhs1(statement))
                                                       : constancy{});
        tree callee = is_gimple_call(statement) ? gimple_call_fntype(statement) : NULL_TREE;
        tree declared = callee ? TYPE_ARG_TYPES(callee) : NULL_TREE;
        for (unsigned i = 0; callee && i < gimple_call_num_args(statement); i++) {
            tree argument = gimple_call_arg(statement, i);
            if (TREE_CODE(argument) == ADDR_EXPR &&
                !(declared && points_to_const(TREE_VALUE(declared))))
                note_stored(TREE_OPERAND(argument, 0), {});
            declared = declared ? TREE_CHAIN(declared) : NULL_TREE;
        }
    }

    void propagate()
    {
        for_each_block([&](basic_block block) {
            for (gphi_iterator at = gsi_start_phis(block); !gsi_end_p(at); gsi_next(&at))
                if (block != block->loop_father->header)
                    names[SSA_NAME_VERSION(gimple_phi_result(at.phi()))] = of_choice(at.phi());
            for (auto at = gsi_start_nondebug_bb(block); !gsi_end_p(at); gsi_next_nondebug(&at))
                if (tree result = single_ssa_tree_operand(gsi_stmt(at), SSA_OP_DEF))
                    names[SSA_NAME_VERSION(result)] = of_operands(gsi_stmt(at));
        });
    }

    /* If PHI goes up or down in steps, and its loop is unrolled. */
    constancy of_counter(gphi *phi) const
    {
        class loop *loop = gimple_bb(phi)->loop_father;
        edge in = gimple_phi_num_args(phi) == 2 ? edge_into(loop) : nullptr;
        tree next = in ? gimple_phi_arg_def(phi, 1 - in->dest_idx) : NULL_TREE;
        gimple *step = next && TREE_CODE(next) == SSA_NAME ? SSA_NAME_DEF_STMT(next) : nullptr;
        if (!step || !is_gimple_assign(step) || gimple_num_ops(step) != 3 ||
            gimple_assign_rhs1(step) != gimple_phi_result(phi))
            return {};
        return both(both(of(gimple_phi_arg_def(phi, in->dest_idx)), of(gimple_assign_rhs2(step))),
                    condition{0, loop});
    }

    /* Takes each loop's counters for constants, under the condition that TRIPS has for it. */
    void assume_counters(const std::vector<constancy> &trips)
    {
        for_each_block([&](basic_block block) {
            if (block == block->loop_father->header)
                for (gphi_iterator at = gsi_start_phis(block); !gsi_end_p(at); gsi_next(&at))
                    names[SSA_NAME_VERSION(gimple_phi_result(at.phi()))] =
                        both(trips[block->loop_father->num], of_counter(at.phi()));
        });
        propagate();
    }

    /* For each loop, when one of its exits depends on its counters and on nothing that varies. */
    std::vector<constancy> find_constant_trips() const
    {
        std::vector<constancy> trips(number_of_loops(cfun));
        for_each_block([&](basic_block block) {
            class loop *loop = block->loop_father;
            gimple *test = test_ending(block);
            if (test && !trips[loop->num] && loop_exits_from_bb_p(loop, block))
                if (constancy leaves = of_operands(test); leaves && leaves->unrolled == loop)
                    trips[loop->num] = leaves;
        });
        return trips;
    }

    /* Saves what KIND does beyond SAVED.  Returns how much that is. */
    uint32_t save(gimple *statement, pgolens_fold_kind kind, constancy when, uint32_t saved = 0)
    {
        uint32_t saving =
            pgolens_fold_saving(kind, estimate_num_insns(statement, &eni_time_weights));
        if (!when || !when->needs || saving <= saved)
            return 0;
        class loop *loop = when->unrolled;
        savings[{gimple_bb(statement)->index, loop ? loop->header->index : 0,
                 loop ? edge_into(loop)->src->index : 0, when->needs}] += saving - saved;
        return saving - saved;
    }

    /* What one constant operand saves, whatever the others are. */
    uint32_t note_partial_saving(gimple *statement)
    {
        if (is_sized_copy(statement))
            return save(statement, PGOLENS_FOLD_COPY_SIZE, of(gimple_call_arg(statement, 2)));
        switch (is_gimple_assign(statement) ? gimple_assign_rhs_code(statement) : ERROR_MARK) {
        case TRUNC_DIV_EXPR:
        case TRUNC_MOD_EXPR:
            return save(statement, PGOLENS_FOLD_DIVISOR, of(gimple_assign_rhs2(statement)));
        case MULT_EXPR:
            return save(statement, PGOLENS_FOLD_FACTOR, of(gimple_assign_rhs1(statement))) +
                   save(statement, PGOLENS_FOLD_FACTOR, of(gimple_assign_rhs2(statement)));
        case LSHIFT_EXPR:
        case RSHIFT_EXPR:
        case LROTATE_EXPR:
        case RROTATE_EXPR:
            return save(statement, PGOLENS_FOLD_FACTOR, of(gimple_assign_rhs2(statement)));
        default:
            return 0;
        }
    }

    void note_saving(gimple *statement)
    {
        constancy whole = of_operands(statement);
        bool leaves_loop_anyway = whole && !whole->is_loaded && !whole->unrolled &&
                                  is_gimple_assign(statement) &&
                                  loop_outer(gimple_bb(statement)->loop_father);
        if (!leaves_loop_anyway)
            save(statement, PGOLENS_FOLD_WHOLE, whole, note_partial_saving(statement));
    }

  public:
    analysis()
    {
        start_from_parameters();
        for_each_statement([&](gimple *statement) { note_stores(statement); });
        propagate();
        assume_counters(std::vector<constancy>(number_of_loops(cfun), condition{}));
        assume_counters(find_constant_trips());
        for_each_statement([&](gimple *statement) { note_saving(statement); });
    }

    /* VALUE is null for a PHI's argument on a fake edge. */
    constancy of(tree value) const
    {
        if (!value)
            return {};
        if (TREE_CODE(value) == SSA_NAME)
            return names[SSA_NAME_VERSION(value)];
        if (CONSTANT_CLASS_P(value) || initializer_zerop(value))
            return condition{};
        return of_memory(TREE_CODE(value) == ADDR_EXPR ? TREE_OPERAND(value, 0) : value);
    }

    std::vector<pgolens_fold> folds() const
    {
        std::vector<pgolens_fold> found;
        for (const auto &[key, saving] : savings)
            if (auto [block, loop, before, needs] = key; saving > 0)
                found.push_back({static_cast<uint32_t>(block), static_cast<uint32_t>(loop),
                                 static_cast<uint32_t>(before), needs, saving});
        return found;
    }
};

} // namespace

constant_uses find_constant_uses(const std::vector<gcall *> &calls)
{
    constant_uses uses{{}, std::vector<pgolens_passed>(calls.size())};
    if (!current_loops)
        return uses;
    analysis values;
    uses.folds = values.folds();
    for (size_t call = 0; call < calls.size(); call++)
        for (unsigned i = 0; i < gimple_call_num_args(calls[call]) && i < PGOLENS_MOST_PARAMETERS;
             i++)
            if (constancy when = values.of(gimple_call_arg(calls[call], i));
                when && !when->unrolled) {
                uses.passed[call].may_be_constant |= 1U << i;
                uses.passed[call].needs[i] = when->needs;
            }
    return uses;
}

} // namespace pgolens
