#include "plugin/selects/hammock.h"

#include "plugin/gcc/sites.h"

namespace pgolens
{
namespace
{

/* Keeps the search linear.  An arm has several blocks where inner hammocks were converted. */
constexpr size_t most_arm_blocks = 12;

} // namespace

arm arm_from(edge entry)
{
    arm found = {entry, entry, {}};
    while (found.blocks.size() < most_arm_blocks && single_pred_p(found.exit->dest) &&
           single_succ_p(found.exit->dest) &&
           !(single_succ_edge(found.exit->dest)->flags & EDGE_COMPLEX)) {
        found.blocks.push_back(found.exit->dest);
        found.exit = single_succ_edge(found.exit->dest);
    }
    return found;
}

bool hammock::has_in_arm(basic_block block) const
{
    return std::any_of(std::begin(arms), std::end(arms), [&](const arm &side) {
        return std::find(side.blocks.begin(), side.blocks.end(), block) != side.blocks.end();
    });
}

bool find_hammock(basic_block head, hammock &found)
{
    gcond *condition = condition_of(head);
    if (!condition || EDGE_COUNT(head->succs) != 2)
        return false;
    edge if_true = nullptr, if_false = nullptr;
    extract_true_false_edges_from_block(head, &if_true, &if_false);
    found = {condition, head, nullptr, {arm_from(if_true), arm_from(if_false)}, {}};
    return find_choices(found);
}

bool find_choices(hammock &found)
{
    found.join = found.arms[0].exit->dest;
    if (found.join != found.arms[1].exit->dest || found.join->index < NUM_FIXED_BLOCKS)
        return false;
    for (gphi_iterator at = gsi_start_phis(found.join); !gsi_end_p(at); gsi_next(&at))
        if (!virtual_operand_p(gimple_phi_result(at.phi())) &&
            !operand_equal_for_phi_arg_p(found.value(at.phi(), 0), found.value(at.phi(), 1)))
            found.choices.push_back(at.phi());
    return true;
}

} // namespace pgolens
