/*     if (a < b) { t = x / d; *p = t; }        flag = a < b;
       r = PHI <t, y>                           t = x / (flag ? d : 1);
                                                *(flag ? p : spare)  = t;
                                                r = flag ? t : y;                  */
#include "plugin/selects/convert.h"

#include "plugin/selects/barrier.h"
#include "plugin/selects/stand_ins.h"
#include "plugin/selects/verify.h"
#include "plugin/gcc/places.h"

#include "alias.h"
#include "tree-ssa-address.h"

namespace pgolens
{
namespace
{

/* Garbage in an arm that is not taken must not let GCC draw conclusions about the other. */
bool can_overflow(gimple *statement)
{
    tree type = TREE_TYPE(gimple_assign_lhs(statement));
    tree_code code = gimple_assign_rhs_code(statement);
    return (INTEGRAL_TYPE_P(type) || POINTER_TYPE_P(type)) && TYPE_OVERFLOW_UNDEFINED(type) &&
           (code == PLUS_EXPR || code == MINUS_EXPR || code == MULT_EXPR || code == NEGATE_EXPR ||
            code == ABS_EXPR || code == POINTER_PLUS_EXPR || code == POINTER_DIFF_EXPR);
}

/* The value of a variable is known only on the arm that sets it. */
void forget_debug_statements(basic_block block, gimple_stmt_iterator *before)
{
    for (auto at = gsi_start_bb(block); !gsi_end_p(at);) {
        gimple *statement = gsi_stmt(at);
        if (!gimple_debug_bind_p(statement)) {
            gsi_next(&at);
            continue;
        }
        if (TREE_CODE(gimple_debug_bind_get_var(statement)) != DEBUG_EXPR_DECL) {
            gimple_debug_bind_reset_value(statement);
            update_stmt(statement);
        }
        gsi_remove(&at, false);
        gsi_insert_before(before, statement, GSI_SAME_STMT);
    }
}

/* What is left in an arm has no effect, or has had a stand-in hoisted. */
void empty(basic_block block)
{
    for (auto at = gsi_start_bb(block); !gsi_end_p(at);) {
        gimple *statement = gsi_stmt(at);
        if (is_a<glabel *>(statement)) {
            gsi_next(&at);
            continue;
        }
        unlink_stmt_vdef(statement);
        gsi_remove(&at, true);
        release_defs(statement);
    }
}

class converter
{
    const hammock &site;
    location_t location;
    gimple_stmt_iterator end_of_head;
    tree flag = NULL_TREE;
    stand_in_names names;
    std::vector<gimple *> hoisted;

    /* Warnings about paths that the source does not have would be false. */
    void emit(gimple *statement)
    {
        if (!is_known(gimple_location(statement)))
            gimple_set_location(statement, location);
        silence_warnings(statement);
        gsi_insert_before(&end_of_head, statement, GSI_SAME_STMT);
        if (flag)
            hoisted.push_back(statement);
    }

    tree emit_value(tree type, tree_code code, tree first, tree second = NULL_TREE,
                    tree third = NULL_TREE)
    {
        tree result = make_ssa_name(type);
        emit(gimple_build_assign(result, code, first, second, third));
        return result;
    }

    tree converted(tree type, tree value)
    {
        if (useless_type_conversion_p(type, TREE_TYPE(value)))
            return value;
        return TREE_CODE(value) == INTEGER_CST ? fold_convert(type, value)
                                               : emit_value(type, NOP_EXPR, value);
    }

    gassign *selection(tree result, tree if_true, tree if_false) const
    {
        if (is_undefined(if_true))
            return gimple_build_assign(result, unshare_expr(if_false));
        if (is_undefined(if_false) || operand_equal_for_phi_arg_p(if_true, if_false))
            return gimple_build_assign(result, unshare_expr(if_true));
        return gimple_build_assign(result, COND_EXPR, flag, unshare_expr(if_true),
                                   unshare_expr(if_false));
    }

    /* OWN where SIDE is taken, else OTHER. */
    tree either(tree type, int side, tree own, tree other)
    {
        tree result = make_ssa_name(type);
        emit(gimple_build_assign(result, COND_EXPR, flag, unshare_expr(side ? other : own),
                                 unshare_expr(side ? own : other)));
        return result;
    }

    /* The same, for an operand that keeps an operation harmless.  Where its result is selected
       too, GCC's `combine` would take the condition as known, and drop this select. */
    tree guard(tree type, int side, tree own, tree other)
    {
        tree result = make_ssa_name(type);
        emit(build_barrier(result, either(type, side, own, other)));
        return result;
    }

    /* Leaves STATEMENT's result without a definition, but with its uses. */
    void detach(gimple *statement)
    {
        names.give_to(statement);
        if (!gimple_bb(statement))
            return;
        gimple_stmt_iterator at = gsi_for_stmt(statement);
        if (gimple_vdef(statement) && TREE_CODE(gimple_vdef(statement)) == SSA_NAME) {
            unlink_stmt_vdef(statement);
            release_ssa_name(gimple_vdef(statement));
        }
        gsi_remove(&at, true);
        if (TREE_CODE(gimple_assign_lhs(statement)) == SSA_NAME)
            reset_flow_sensitive_info(gimple_assign_lhs(statement));
    }

    void emit_in_place_of(gimple *original, gassign *replacement)
    {
        gimple_set_location(replacement, gimple_location(original));
        emit(replacement);
    }

    void emit_wrapping(gimple *statement)
    {
        tree result = gimple_assign_lhs(statement), wrapping = unsigned_type_for(TREE_TYPE(result));
        tree_code code = gimple_assign_rhs_code(statement);
        tree first = gimple_assign_rhs1(statement), second = gimple_assign_rhs2(statement);
        if (code == ABS_EXPR)
            code = ABSU_EXPR;
        else
            first = converted(wrapping, first);
        if (second)
            second = converted(wrapping, second);
        if (code == POINTER_PLUS_EXPR || code == POINTER_DIFF_EXPR)
            code = code == POINTER_PLUS_EXPR ? PLUS_EXPR : MINUS_EXPR;
        tree wrapped = emit_value(wrapping, code, first, second);
        emit_in_place_of(statement, gimple_build_assign(result, NOP_EXPR, wrapped));
    }

    void emit_copy(const step &each)
    {
        gimple *statement = each.statement;
        if (can_overflow(statement)) {
            emit_wrapping(statement);
            return;
        }
        gassign *copy = as_a<gassign *>(gimple_copy(statement));
        for (unsigned i = 1; i <= std::size(each.harmless); i++)
            if (tree harmless = each.harmless[i - 1])
                gimple_set_op(
                    copy, i,
                    guard(TREE_TYPE(harmless), each.side, gimple_op(statement, i), harmless));
        gimple_assign_set_lhs(copy, gimple_assign_lhs(statement));
        gimple_set_vuse(copy, NULL_TREE);
        emit(copy);
    }

    tree address_of(tree memory)
    {
        memory =
            unshare_expr(TREE_CODE(memory) == VIEW_CONVERT_EXPR ? TREE_OPERAND(memory, 0) : memory);
        /* Only for the verifier: obstacles.cc lets no variable through for which it matters. */
        mark_addressable(memory);
        tree address = TREE_CODE(memory) == TARGET_MEM_REF
                           ? tree_mem_ref_addr(ptr_type_node, memory)
                           : build_fold_addr_expr(memory);
        gimple_seq statements = nullptr;
        address = force_gimple_operand(address, &statements, true, NULL_TREE);
        for (auto at = gsi_start(statements); !gsi_end_p(at);) {
            gassign *statement = as_a<gassign *>(gsi_stmt(at));
            gsi_remove(&at, false);
            emit_copy({statement, statement, 0});
            delink_stmt_imm_use(statement);
        }
        return address;
    }

    tree spare_address(bool for_store)
    {
        if (for_store) {
            tree address = make_ssa_name(ptr_type_node);
            emit(build_spare_address(address));
            return address;
        }
        tree type = build_nonstandard_integer_type(BITS_PER_WORD, true);
        tree zero = build_decl(UNKNOWN_LOCATION, CONST_DECL, NULL_TREE, type);
        DECL_INITIAL(zero) = build_zero_cst(type);
        TREE_STATIC(zero) = TREE_READONLY(zero) = TREE_CONSTANT(zero) = DECL_ARTIFICIAL(zero) = 1;
        return build_fold_addr_expr(zero);
    }

    /* One reference that is right for whichever arm is taken. */
    tree memory_for(const step &each)
    {
        tree own = memory_of(each.statement), other = each.partner ? memory_of(each.partner) : own;
        tree alias_type = reference_alias_ptr_type(own);
        if (each.how == treatment::shared)
            return unshare_expr(own);
        bool alike = alias_ptr_types_compatible_p(alias_type, reference_alias_ptr_type(other));
        unsigned alignment = std::min(get_object_alignment(own), get_object_alignment(other));
        tree address = address_of(own);
        tree instead =
            each.partner ? address_of(other) : spare_address(gimple_store_p(each.statement));
        tree type = TYPE_MAIN_VARIANT(TREE_TYPE(own));
        return build2(MEM_REF,
                      alignment < TYPE_ALIGN(type) ? build_aligned_type(type, alignment) : type,
                      guard(ptr_type_node, each.side, address, instead),
                      build_int_cst(alike ? alias_type : ptr_type_node, 0));
    }

    void emit_access(const step &each)
    {
        gimple *statement = each.statement;
        tree memory = memory_for(each);
        if (gimple_store_p(statement)) {
            tree value = gimple_assign_rhs1(statement);
            if (each.partner)
                value =
                    either(TREE_TYPE(memory), each.side, value, gimple_assign_rhs1(each.partner));
            emit_in_place_of(statement, gimple_build_assign(memory, unshare_expr(value)));
            return;
        }
        tree loaded = gimple_assign_lhs(statement);
        emit_in_place_of(statement, gimple_build_assign(loaded, memory));
        if (each.partner)
            emit(gimple_build_assign(gimple_assign_lhs(each.partner), loaded));
    }

    void emit_step(const step &each)
    {
        if (is_barrier(each.statement)) {
            gimple_stmt_iterator at = gsi_for_stmt(each.statement);
            gsi_move_before(&at, &end_of_head);
            return;
        }
        detach(each.statement);
        if (each.partner)
            detach(each.partner);
        if (each.how == treatment::plain || each.how == treatment::masked)
            emit_copy(each);
        else
            emit_access(each);
    }

    /* Defines the results of a join that has no other way in, so that it can be part of an arm. */
    void replace_phis()
    {
        for (gphi_iterator at = gsi_start_phis(site.join); !gsi_end_p(at);) {
            gphi *phi = at.phi();
            tree result = gimple_phi_result(phi);
            if (virtual_operand_p(result)) {
                mark_virtual_phi_result_for_renaming(phi);
                remove_phi_node(&at, true);
                continue;
            }
            tree if_true = site.value(phi, 0), if_false = site.value(phi, 1);
            remove_phi_node(&at, false);
            emit(selection(result, if_true, if_false));
        }
    }

    void feed_phis(edge kept)
    {
        for (gphi *choice : site.choices) {
            tree chosen = duplicate_ssa_name(gimple_phi_result(choice), nullptr);
            emit(selection(chosen, site.value(choice, 0), site.value(choice, 1)));
            SET_PHI_ARG_DEF(choice, kept->dest_idx, chosen);
        }
    }

    void remove_branch(const arm &kept, const arm &dropped)
    {
        gsi_remove(&end_of_head, true);
        for (basic_block block : kept.blocks) {
            empty(block);
            block->count = site.head->count;
        }
        remove_arm(dropped);
        make_unconditional(kept.entry);
    }

  public:
    converter(const hammock &site, location_t location)
        : site(site), location(location), end_of_head(gsi_for_stmt(site.condition))
    {
    }

    void verify(const speculation &both_arms) const
    {
        if (flag_checking)
            verify_hoisted(hoisted, both_arms);
    }

    tree hoist(const speculation &both_arms)
    {
        flag = emit_value(boolean_type_node, gimple_cond_code(site.condition),
                          unshare_expr(gimple_cond_lhs(site.condition)),
                          unshare_expr(gimple_cond_rhs(site.condition)));
        for (const step &each : both_arms.steps)
            emit_step(each);
        return flag;
    }

    void run(const speculation &both_arms)
    {
        hoist(both_arms);
        for (const arm &side : site.arms)
            for (basic_block block : side.blocks)
                forget_debug_statements(block, &end_of_head);
        int kept = site.arms[1].blocks.size() < site.arms[0].blocks.size();
        if (EDGE_COUNT(site.join->preds) == 2)
            replace_phis();
        else
            feed_phis(site.arms[kept].exit);
        remove_branch(site.arms[kept], site.arms[!kept]);
        verify(both_arms);
    }
};

} // namespace

void cfg_will_change()
{
    free_dominance_info(CDI_DOMINATORS);
    free_dominance_info(CDI_POST_DOMINATORS);
    loops_state_set(LOOPS_NEED_FIXUP);
    mark_virtual_operands_for_renaming(cfun);
}

tree hoist_arms(const hammock &site, const speculation &both_arms, location_t location)
{
    converter hoisting(site, location);
    tree flag = hoisting.hoist(both_arms);
    hoisting.verify(both_arms);
    return flag;
}

void remove_arm(const arm &dropped)
{
    if (dropped.blocks.empty())
        remove_edge(dropped.entry);
    for (basic_block block : dropped.blocks) {
        empty(block);
        delete_basic_block(block);
    }
}

void make_unconditional(edge way)
{
    way->flags &= ~(EDGE_TRUE_VALUE | EDGE_FALSE_VALUE);
    way->flags |= EDGE_FALLTHRU;
    way->probability = profile_probability::always();
}

void convert_to_select(const hammock &site, const speculation &both_arms, location_t location)
{
    converter(site, location).run(both_arms);
}

void pin_branch(const hammock &site)
{
    const arm &rarer = site.arms[as_fraction(site.arms[0].entry->probability) > 0.5];
    basic_block block = rarer.blocks.empty() ? split_edge(rarer.entry) : rarer.blocks.front();
    gimple_stmt_iterator at = gsi_after_labels(block);
    gsi_insert_before(&at, build_pin(), GSI_NEW_STMT);
}

} // namespace pgolens
