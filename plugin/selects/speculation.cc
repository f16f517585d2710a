#include "plugin/selects/speculation.h"

#include "plugin/gcc/sites.h"
#include "plugin/selects/barrier.h"
#include "plugin/selects/stand_ins.h"

namespace pgolens
{
namespace
{

/* No misprediction pays for more. */
constexpr size_t most_arm_statements = 40;

/* How far back an earlier access to the same memory is looked for. */
constexpr int most_statements_back = 48;

bool has_no_effect(gimple *statement)
{
    if (glabel *label = dyn_cast<glabel *>(statement))
        return !FORCED_LABEL(gimple_label_label(label)) &&
               !DECL_NONLOCAL(gimple_label_label(label));
    /* The end of an object behind a pointer is only a hint; that of a variable frees its slot. */
    if (gimple_clobber_p(statement))
        return !DECL_P(get_base_address(gimple_assign_lhs(statement)));
    return gimple_nop_p(statement) || gimple_code(statement) == GIMPLE_PREDICT;
}

bool same_memory(tree one, tree other)
{
    return one && other && operand_equal_p(one, other, 0) &&
           useless_type_conversion_p(TREE_TYPE(one), TREE_TYPE(other));
}

/* Whether the program has just accessed MEMORY on its way to the end of BLOCK. */
bool was_just_accessed(tree memory, basic_block block)
{
    for (int left = most_statements_back; left > 0; block = single_pred(block), left--) {
        for (auto at = gsi_last_nondebug_bb(block); !gsi_end_p(at); gsi_prev_nondebug(&at)) {
            gassign *assignment = dyn_cast<gassign *>(gsi_stmt(at));
            /* Anything else may unmap it, or hand it to another thread. */
            if ((!assignment && !is_a<gcond *>(gsi_stmt(at))) || --left < 0 ||
                gimple_has_volatile_ops(gsi_stmt(at)) || gimple_clobber_p(gsi_stmt(at)))
                return false;
            if (assignment && same_memory(memory_of(assignment), memory))
                return true;
        }
        if (!single_pred_p(block) || single_pred(block)->index < NUM_FIXED_BLOCKS)
            break;
    }
    return false;
}

treatment treatment_alone(gimple *statement, const hammock &site)
{
    if (tree memory = memory_of(statement))
        return !gimple_store_p(statement) && !has_invalid_bit_patterns(TREE_TYPE(memory)) &&
                       was_just_accessed(memory, site.head)
                   ? treatment::plain
                   : treatment::redirected;
    return !is_barrier(statement) && could_trap_or_raise(statement) ? treatment::masked
                                                                    : treatment::plain;
}

const char *add_steps(const hammock &site, const std::vector<gimple *> &statements, int side,
                      unset_values &unset, std::vector<step> &steps)
{
    for (gimple *statement : statements) {
        if (is_small_copy(statement)) {
            auto [load, store] = as_load_and_store(statement);
            steps.insert(steps.end(), {{load, statement, side}, {store, statement, side}});
        } else {
            steps.push_back({statement, statement, side});
        }
    }
    auto is_unset = [&](tree value) { return unset.has(value) && !site.defines(value); };
    for (step &each : steps) {
        if (const char *obstacle = obstacle_in(each.statement))
            return obstacle;
        if (find_operand(each.statement, is_unset))
            return "an arm uses a value that may never have been set";
        each.how = treatment_alone(each.statement, site);
    }
    return steps.size() > most_arm_statements ? "an arm is too long" : nullptr;
}

/* The best partner for ACCESS among the other arm's steps from FIRST on. */
size_t partner_for(const step &access, const std::vector<step> &others, size_t first)
{
    size_t best = others.size();
    tree memory = memory_of(access.statement);
    for (size_t i = first; access.how == treatment::redirected && i < others.size(); i++) {
        gimple *other = others[i].statement;
        if (others[i].how != treatment::redirected ||
            gimple_store_p(other) != gimple_store_p(access.statement) ||
            !types_compatible_p(TREE_TYPE(memory), TREE_TYPE(memory_of(other))))
            continue;
        if (same_memory(memory, memory_of(other)))
            return i;
        best = std::min(best, i);
    }
    return best;
}

/* Only one arm is real, so any interleaving that keeps the order within each is right. */
std::vector<step> interleave(const std::vector<step> &first, const std::vector<step> &second)
{
    std::vector<step> steps;
    size_t next = 0;
    for (step each : first) {
        size_t partner = partner_for(each, second, next);
        if (partner < second.size()) {
            while (next < partner)
                steps.push_back(second[next++]);
            each.partner_origin = second[next].origin;
            each.partner = second[next++].statement;
            each.how = same_memory(memory_of(each.statement), memory_of(each.partner))
                           ? treatment::shared
                           : treatment::paired;
        }
        steps.push_back(each);
    }
    while (next < second.size())
        steps.push_back(second[next++]);
    return steps;
}

/* With 0 as the other operand, or 1 as the divisor, such a constant gives an exact result. */
bool is_ordinary_constant(tree value)
{
    if (TREE_CODE(value) != REAL_CST)
        return false;
    const REAL_VALUE_TYPE *number = TREE_REAL_CST_PTR(value);
    return number->cl == rvc_zero ||
           (number->cl == rvc_normal &&
            REAL_EXP(number) >= REAL_MODE_FORMAT(TYPE_MODE(TREE_TYPE(value)))->emin);
}

/* Even x + 0 traps if x is subnormal or a signalling NaN, so every real operand must be ours.
   ZEROS has the values that are zero where their arm is not taken, and may gain the result. */
void choose_harmless_operands(step &each, std::set<tree> &zeros)
{
    gimple *statement = each.statement;
    tree_code code = gimple_assign_rhs_code(statement);
    bool keeps_constant = false;
    for (unsigned i = 1; i < gimple_num_ops(statement); i++) {
        tree operand = gimple_op(statement, i), type = TREE_TYPE(operand);
        bool is_divisor = i == 2 && (code == RDIV_EXPR || is_integer_division(statement));
        if (gimple_num_ops(statement) == 3 && !keeps_constant && is_ordinary_constant(operand) &&
            !(is_divisor && real_zerop(operand)))
            keeps_constant = true;
        else if (is_divisor)
            each.harmless[i - 1] = build_one_cst(type);
        else if (!zeros.count(operand) && !is_integer_division(statement))
            each.harmless[i - 1] = build_zero_cst(type);
    }
    if (SCALAR_FLOAT_TYPE_P(TREE_TYPE(gimple_assign_lhs(statement))) &&
        (!keeps_constant || code == MULT_EXPR))
        zeros.insert(gimple_assign_lhs(statement));
}

const char *finish_steps(std::vector<step> &steps)
{
    std::set<tree> zeros;
    for (step &each : steps) {
        if (each.how == treatment::masked)
            choose_harmless_operands(each, zeros);
        if (each.how != treatment::redirected && each.how != treatment::paired)
            continue;
        const char *obstacle = obstacle_to_redirecting(each.statement);
        if (!obstacle && each.partner)
            obstacle = obstacle_to_redirecting(each.partner);
        else if (!obstacle && gimple_store_p(each.statement))
            obstacle = obstacle_to_spare_slot();
        else if (!obstacle)
            zeros.insert(gimple_assign_lhs(each.statement));
        if (obstacle)
            return obstacle;
    }
    return nullptr;
}

} // namespace

std::vector<gimple *> statements_of(const arm &side)
{
    std::vector<gimple *> statements;
    for (basic_block block : side.blocks)
        for (auto at = gsi_start_nondebug_bb(block);
             !gsi_end_p(at) && statements.size() <= most_arm_statements; gsi_next_nondebug(&at))
            if (!has_no_effect(gsi_stmt(at)))
                statements.push_back(gsi_stmt(at));
    return statements;
}

speculation speculate(const hammock &site, const std::vector<gimple *> (&arms)[2],
                      unset_values &unset)
{
    std::vector<step> alone[2];
    for (int side = 0; side < 2; side++) {
        for (basic_block block : site.arms[side].blocks)
            if (single_pred_p(block) && !gimple_seq_empty_p(phi_nodes(block)))
                return {"an arm leaves a loop", {}};
        if (const char *obstacle = add_steps(site, arms[side], side, unset, alone[side]))
            return {obstacle, {}};
    }
    speculation both = {obstacle_around(site, unset), interleave(alone[0], alone[1])};
    if (!both.obstacle)
        both.obstacle = finish_steps(both.steps);
    return both;
}

speculation speculate(const hammock &site, unset_values &unset)
{
    return speculate(site, {statements_of(site.arms[0]), statements_of(site.arms[1])}, unset);
}

} // namespace pgolens
