#include "plugin/feedback/plan.h"

#include "plugin/gcc/attachment.h"
#include "plugin/explain/dump.h"
#include "plugin/gcc/passes.h"

extern "C" {
#include "lib/hotness/trim.h"
}

namespace pgolens
{
namespace
{

constexpr const char *attachment_name = "pgolens plan 1";

std::unique_ptr<plan> own_plan;

void move_hot_threshold(const plan &wanted)
{
    uint64_t gcc_threshold = get_hot_bb_threshold(), threshold = gcc_threshold;
    if (wanted.asked.hot_threshold == hot_rule::replace)
        threshold = wanted.hot_count;
    else if (wanted.asked.hot_threshold == hot_rule::only_lower)
        threshold = std::min(threshold, wanted.hot_count);
    if (user_set_hot_threshold())
        threshold = gcc_threshold;
    threshold = std::min(threshold, uint64_t{profile_count::max_count});
    set_hot_bb_threshold(static_cast<gcov_type>(threshold));
    dump_header().gcc_threshold = in_samples(gcc_threshold, wanted.count_scale);
    dump_header().hot_threshold = in_samples(threshold, wanted.count_scale);
}

/* lto1 has just set a threshold of its own.  One count serves the whole link: the lowest. */
unsigned restore_hot_threshold()
{
    const plan *lowest = nullptr;
    cgraph_node *node = nullptr;
    FOR_EACH_DEFINED_FUNCTION (node) {
        const plan *each = plan_of(node->decl);
        if (each && (!lowest || std::tie(each->hot_count, each->asked.hot_threshold) <
                                    std::tie(lowest->hot_count, lowest->asked.hot_threshold)))
            lowest = each;
    }
    if (lowest && profile_info)
        move_hot_threshold(*lowest);
    return 0;
}

unsigned mark_cold_again()
{
    mark_if_cold();
    return 0;
}

} // namespace

void make_plan(uint64_t unit, const std::function<uint64_t(pgolens_percent)> &threshold,
               uint64_t count_scale)
{
    own_plan = std::make_unique<plan>();
    plan &made = *own_plan;
    made.unit = unit;
    made.count_scale = count_scale;
    made.asked = arguments();
    auto cutoff = [&](const char *name, pgolens_percent percent) {
        uint64_t count = threshold(percent);
        dump_cutoff({name, percent, in_samples(count, count_scale)});
        return count;
    };
    made.hot_count = cutoff("hot", made.asked.hot);
    uint64_t cold_count = cutoff("cold", made.asked.cold);
    made.icp_count = cutoff("icp-cutoff", made.asked.icp_cutoff);
    made.select_count = cutoff("select-cutoff", made.asked.select_cutoff);
    made.inline_count = cutoff("inline-cutoff", made.asked.inline_cutoff);
    made.median_count = threshold(PGOLENS_PERCENT_ALL / 2);
    pgolens_trim_thresholds trim = {threshold(1), threshold(PGOLENS_BULK_PERCENT),
                                    cutoff("trim-cutoff", made.asked.trim_cutoff)};
    /* Whoever sets the hot threshold means it for every pass, unless they say otherwise. */
    if (made.asked.trim_given ||
        (made.asked.hot_threshold == hot_rule::only_lower && !user_set_hot_threshold()))
        made.trim_count = pgolens_trim_count(&trim);
    made.asked.layout &= made.asked.hot_threshold != hot_rule::leave;
    move_hot_threshold(made);
    if (cold_count != PGOLENS_NO_COUNT)
        made.cold_below = std::min<uint64_t>(cold_count, get_hot_bb_threshold());
}

void attach_plan()
{
    if (!own_plan || !flag_generate_lto)
        return;
    cgraph_node *node = nullptr;
    FOR_EACH_FUNCTION_WITH_GIMPLE_BODY (node)
        if (node->count.ipa().nonzero_p())
            attach<plan>(node->decl, attachment_name, {*own_plan});
}

const plan *plan_of(tree function)
{
    if (!in_lto_p)
        return own_plan.get();
    std::vector<plan> carried = attached<plan>(function, attachment_name);
    if (carried.empty())
        return nullptr;
    static std::unordered_map<uint64_t, plan> seen;
    auto entry = seen.emplace(pgolens_hash(0, carried.data(), sizeof(plan)), carried[0]);
    plan &found = entry.first->second;
    if (entry.second) {
        found.asked = with_own_arguments(found.asked);
        dump_linked_unit(found.unit, found.asked.dump);
    }
    return &found;
}

void mark_if_cold()
{
    const plan *in_force = plan_of(current_function_decl);
    if (!in_force || profile_status_for_fn(cfun) != PROFILE_READ ||
        !ENTRY_BLOCK_PTR_FOR_FN(cfun)->count.ipa().nonzero_p() ||
        lookup_attribute("hot", DECL_ATTRIBUTES(current_function_decl)))
        return;
    basic_block block = nullptr;
    FOR_EACH_BB_FN (block, cfun) {
        profile_count count = block->count.ipa();
        if (!count.initialized_p() || maybe_hot_bb_p(cfun, block) ||
            static_cast<uint64_t>(count.to_gcov_type()) >= in_force->cold_below)
            return;
    }
    cgraph_node::get(current_function_decl)->frequency = NODE_FREQUENCY_UNLIKELY_EXECUTED;
}

void add_hotness_passes()
{
    if (is_link_time())
        add_regular_ipa_pass("pgolens-hot", after("profile_estimate"), restore_hot_threshold);
    /* GCC works a function's frequency out afresh whenever it rescales its counts. */
    add_gimple_pass("pgolens-cold", after("optimized"), mark_cold_again);
}

} // namespace pgolens
