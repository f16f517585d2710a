#include "plugin/feedback/prints.h"

#include "plugin/gcc/passes.h"
#include "plugin/library.h"

namespace pgolens
{
namespace
{

/* How many definitions deep a block's last statement is followed.  `_2 > 3` tells little, and
   `p->length - 1 > 3` much. */
constexpr int tail_depth = 3;

gimple *last_of(basic_block block)
{
    return block->index < NUM_FIXED_BLOCKS ? nullptr : gsi_stmt(gsi_last_nondebug_bb(block));
}

/* A name ends at a dot, where GCC's own numbers start. */
uint64_t hash_name(uint64_t seed, tree decl)
{
    if (!decl || !DECL_NAME(decl) || (VAR_P(decl) && DECL_ARTIFICIAL(decl)))
        return seed;
    const char *name = IDENTIFIER_POINTER(DECL_NAME(decl));
    return pgolens_hash(seed, name, strcspn(name, "."));
}

/* A condition and its opposite hash alike, and their edges swap labels. */
tree_code plain_comparison(const gcond *condition)
{
    tree_code code = gimple_cond_code(condition);
    return code == NE_EXPR ? EQ_EXPR : code == GE_EXPR ? LT_EXPR : code == LE_EXPR ? GT_EXPR : code;
}

uint64_t hash_statement(uint64_t seed, gimple *statement, int depth);

uint64_t hash_operand(uint64_t seed, tree operand, int depth)
{
    if (!operand)
        return seed;
    tree_code code = TREE_CODE(operand);
    seed = pgolens_hash_number(seed, code);
    if (code == INTEGER_CST)
        return pgolens_hash_number(seed, TREE_INT_CST_LOW(operand));
    /* A function that calls itself keeps its hash under another name. */
    if (DECL_P(operand))
        return operand == current_function_decl ? seed : hash_name(seed, operand);
    if (code == SSA_NAME) {
        gimple *definition = SSA_NAME_DEF_STMT(operand);
        if (depth > 0 && (is_gimple_assign(definition) || is_gimple_call(definition)))
            return hash_statement(seed, definition, depth - 1);
        return hash_name(seed, SSA_NAME_VAR(operand));
    }
    for (int i = 0; EXPR_P(operand) && i < TREE_OPERAND_LENGTH(operand); i++)
        seed = hash_operand(seed, TREE_OPERAND(operand, i), depth);
    return seed;
}

uint64_t hash_call(uint64_t seed, gcall *call, int depth)
{
    seed = gimple_call_internal_p(call) ? pgolens_hash_number(seed, gimple_call_internal_fn(call))
                                        : hash_operand(seed, gimple_call_fn(call), depth);
    /* A number here is often __LINE__. */
    for (unsigned i = 0; i < gimple_call_num_args(call); i++)
        if (TREE_CODE(gimple_call_arg(call, i)) != INTEGER_CST)
            seed = hash_operand(seed, gimple_call_arg(call, i), 0);
    return seed;
}

uint64_t hash_statement(uint64_t seed, gimple *statement, int depth)
{
    seed = pgolens_hash_number(seed, gimple_code(statement));
    if (auto *call = dyn_cast<gcall *>(statement))
        return hash_call(seed, call, depth);
    if (auto *condition = dyn_cast<gcond *>(statement)) {
        seed = pgolens_hash_number(seed, plain_comparison(condition));
        seed = hash_operand(seed, gimple_cond_lhs(condition), depth);
        return hash_operand(seed, gimple_cond_rhs(condition), depth);
    }
    if (auto *choice = dyn_cast<gswitch *>(statement))
        return hash_operand(seed, gimple_switch_index(choice), depth);
    if (auto *label = dyn_cast<glabel *>(statement))
        return hash_name(seed, gimple_label_label(label));
    if (!is_gimple_assign(statement))
        return seed;
    seed = pgolens_hash_number(seed, gimple_assign_rhs_code(statement));
    seed = hash_operand(seed, gimple_assign_lhs(statement), 0);
    for (unsigned i = 1; i < gimple_num_ops(statement); i++)
        seed = hash_operand(seed, gimple_op(statement, i), depth);
    return seed;
}

/* The others come and go with flags.  A label counts if a computed goto can reach it. */
bool is_hashed(gimple *statement)
{
    if (auto *label = dyn_cast<glabel *>(statement))
        return FORCED_LABEL(gimple_label_label(label));
    return !is_gimple_debug(statement) && !gimple_nop_p(statement) &&
           gimple_code(statement) != GIMPLE_PREDICT && !gimple_clobber_p(statement);
}

uint64_t hash_guesses(uint64_t seed, basic_block branch)
{
    seed = pgolens_hash_number(seed, branch->count.to_frequency(cfun));
    for (edge out : branch->succs)
        if (!(out->flags & EDGE_FAKE) && out->probability.initialized_p())
            seed = pgolens_hash_number(seed, out->probability.to_reg_br_prob_base());
    return seed;
}

} // namespace

pgolens_block_print print_of(basic_block block)
{
    uint64_t whole = 0;
    gimple *last = nullptr;
    if (block->index >= NUM_FIXED_BLOCKS)
        for (auto at = gsi_start_bb(block); !gsi_end_p(at); gsi_next(&at))
            if (is_hashed(gsi_stmt(at))) {
                last = gsi_stmt(at);
                whole = hash_statement(whole, last, 0);
            }
    if (!last)
        return {};
    return {static_cast<uint16_t>(hash_statement(0, last, tail_depth) % UINT16_MAX + 1),
            static_cast<uint8_t>(whole)};
}

pgolens_function_details details_of_function()
{
    pgolens_function_details details{};
    uint64_t body = 0, guesses = 0;
    basic_block block = nullptr;
    FOR_EACH_BB_FN (block, cfun) {
        bool has_work = false; /* the pass may yet give a label a block of its own */
        for (auto at = gsi_start_bb(block); !gsi_end_p(at); gsi_next(&at)) {
            gimple *statement = gsi_stmt(at);
            if (!is_hashed(statement))
                continue;
            body = hash_statement(body, statement, 0);
            has_work |= !is_a<glabel *>(statement);
            if (auto *call = dyn_cast<gcall *>(statement))
                details.has_musttail |= gimple_call_must_tail_p(call);
            if (auto *condition = dyn_cast<gcond *>(statement))
                body = pgolens_hash_number(body, gimple_cond_code(condition));
            if (auto *choice = dyn_cast<gswitch *>(statement))
                for (unsigned i = 1; i < gimple_switch_num_labels(choice); i++)
                    body = hash_operand(body, CASE_LOW(gimple_switch_label(choice, i)), 0);
            if (is_a<gcond *>(statement) || is_a<gswitch *>(statement))
                guesses = hash_guesses(guesses, block);
        }
        /* So that a statement which has moved to the next block is noticed. */
        if (has_work)
            guesses = pgolens_hash_number(guesses, body);
    }
    details.body = static_cast<uint32_t>(body);
    details.guesses = static_cast<uint32_t>(guesses);
    return details;
}

uint32_t body_of(cgraph_node *node)
{
    inside_function inside(node);
    return details_of_function().body;
}

edge_labels::edge_labels(basic_block block)
{
    gimple *last = last_of(block);
    if (auto *condition = safe_dyn_cast<gcond *>(last))
        reversed = plain_comparison(condition) != gimple_cond_code(condition);
    auto *choice = safe_dyn_cast<gswitch *>(last);
    for (unsigned i = 0; choice && i < gimple_switch_num_labels(choice); i++) {
        tree low = CASE_LOW(gimple_switch_label(choice, i));
        cases.emplace(gimple_switch_label_bb(cfun, choice, i),
                      low ? PGOLENS_ARC_FIRST_CASE + TREE_INT_CST_LOW(low) % INT32_MAX
                          : uint64_t{PGOLENS_ARC_DEFAULT});
    }
}

uint32_t edge_labels::of(edge out) const
{
    if (out->flags & EDGE_FAKE)
        return PGOLENS_ARC_ONLY;
    if (out->flags & (EDGE_TRUE_VALUE | EDGE_FALSE_VALUE))
        return ((out->flags & EDGE_TRUE_VALUE) != 0) != reversed ? PGOLENS_ARC_TRUE
                                                                 : PGOLENS_ARC_FALSE;
    if (auto found = cases.find(out->dest); found != cases.end())
        return found->second;
    return out->flags & EDGE_EH ? PGOLENS_ARC_THROW : PGOLENS_ARC_ONLY;
}

pgolens_value_site site_of(histogram_value histogram)
{
    return {static_cast<uint32_t>(gimple_bb(histogram->hvalue.stmt)->index),
            static_cast<pgolens_counter_kind>(COUNTER_FOR_HIST_TYPE(histogram->type))};
}

} // namespace pgolens
