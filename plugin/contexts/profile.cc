#include "plugin/contexts/profile.h"

#include "plugin/gcc/places.h"

namespace pgolens
{
namespace
{

/* A histogram's counters: the total, the number of pairs, then each value and its count. */
constexpr size_t histogram_head = 2;

histogram_value targets_at(gimple *call)
{
    return gimple_bb(call) ? gimple_histogram_value_of_type(cfun, call, HIST_TYPE_INDIR_CALL)
                           : nullptr;
}

gimple *last_of(basic_block block)
{
    return block->index < NUM_FIXED_BLOCKS ? nullptr : gsi_stmt(gsi_last_nondebug_bb(block));
}

profile_count as_count(double count)
{
    count = std::min(count, static_cast<double>(profile_count::max_count) / 2);
    profile_count measured = profile_count::from_gcov_type(std::llround(count));
    /* With this flag, what training missed is not taken for dead. */
    return flag_profile_partial_training && !measured.nonzero_p() ? measured.guessed() : measured;
}

void estimate_trips(class loop *loop)
{
    uint64_t entries = 0, trips = count_of(loop->header);
    for (edge in : loop->header->preds)
        if (!flow_bb_inside_loop_p(loop, in->src) && in->count().initialized_p())
            entries += in->count().to_gcov_type();
    if (entries == 0 || trips < entries)
        return;
    loop->any_estimate = false;
    record_niter_bound(loop, (trips - entries + entries / 2) / entries, true, false);
}

} // namespace

recountable_function::recountable_function()
    : numbered_calls(number_calls()), block_count(last_basic_block_for_fn(cfun))
{
    basic_block block = nullptr;
    FOR_ALL_BB_FN (block, cfun)
        for (edge out : block->succs)
            if (!EDGE_INFO(out)->ignore) {
                arcs.push_back({out->flags & EDGE_FAKE ? nullptr : out, last_of(block),
                                block->index, out->dest->index});
                merged_arcs.push_back(std::max<gcov_type>(edge_gcov_count(out), 0));
            }
    FOR_EACH_BB_FN (block, cfun)
        for (auto at = gsi_start_nondebug_after_labels_bb(block); !gsi_end_p(at);
             gsi_next_nondebug(&at))
            block_numbers[gsi_stmt(at)] = block->index;
}

std::vector<uint64_t> recountable_function::block_counts(const uint64_t *arc_counts) const
{
    std::vector<uint64_t> counts(block_count);
    for (size_t i = 0; i < arcs.size(); i++) {
        counts[arcs[i].destination] += arc_counts[i];
        if (arcs[i].source == ENTRY_BLOCK)
            counts[ENTRY_BLOCK] += arc_counts[i];
    }
    return counts;
}

pgolens_context_counts recountable_function::take_merged_counts()
{
    std::vector<uint64_t> merged = block_counts(merged_arcs.data());
    auto tie = [&](basic_block block, int number) {
        double share = static_cast<double>(count_of(block)) / static_cast<double>(merged[number]);
        tied_blocks[block] = {number, merged[number] ? std::min(share, 1.0) : 1};
    };
    tie(ENTRY_BLOCK_PTR_FOR_FN(cfun), ENTRY_BLOCK);
    basic_block block = nullptr;
    FOR_EACH_BB_FN (block, cfun)
        for (auto at = gsi_start_bb(block); !gsi_end_p(at) && !tied_blocks.count(block);
             gsi_next(&at))
            if (auto known = block_numbers.find(gsi_stmt(at)); known != block_numbers.end())
                tie(block, known->second);

    for (uint32_t call = 0; call < entry.indirect_count; call++)
        if (histogram_value targets = targets_at(calls[call]))
            for (size_t i = histogram_head; i + 1 < targets->n_counters; i += 2)
                merged_targets.push_back({call, static_cast<uint32_t>(targets->hvalue.counters[i]),
                                          static_cast<uint64_t>(std::max<gcov_type>(
                                              targets->hvalue.counters[i + 1], 0))});
    pgolens_context_counts counts = {merged_arcs.data(), merged_targets.size(),
                                     merged_targets.data()};
    pgolens_counts_sort_targets(&counts);
    return counts;
}

void recountable_function::set_probabilities(const uint64_t *arc_counts) const
{
    for (size_t first = 0, end = 0; first < arcs.size(); first = end) {
        std::unordered_map<edge, uint64_t> taken;
        for (; end < arcs.size() && arcs[end].source == arcs[first].source; end++)
            taken[arcs[end].original] = arc_counts[end];
        basic_block block = arcs[first].last ? gimple_bb(arcs[first].last) : nullptr;
        if (!block || last_of(block) != arcs[first].last || EDGE_COUNT(block->succs) < 2)
            continue;
        uint64_t total = 0;
        for (edge out : block->succs)
            total += taken[out];
        for (unsigned i = 0; total > 0 && i < EDGE_COUNT(block->succs); i++) {
            edge out = EDGE_SUCC(block, i);
            out->probability = profile_probability::probability_in_gcov_type(taken[out], total);
            if (flag_profile_partial_training && (taken[out] == 0 || taken[out] == total))
                out->probability = out->probability.guessed();
        }
    }
}

/* A block with no statement from the profile's time gets what flows into it. */
void recountable_function::set_block_counts(const uint64_t *arc_counts) const
{
    std::vector<uint64_t> counts = block_counts(arc_counts);
    basic_block block = nullptr;
    FOR_ALL_BB_FN (block, cfun) {
        auto tied = tied_blocks.find(block);
        block->count =
            as_count(tied == tied_blocks.end()
                         ? 0
                         : static_cast<double>(counts[tied->second.number]) * tied->second.share);
    }
    std::vector<int> order(n_basic_blocks_for_fn(cfun));
    order.resize(pre_and_rev_post_order_compute(nullptr, order.data(), false));
    order.push_back(EXIT_BLOCK);
    /* The second round brings the counts of empty latches to empty headers. */
    for (int round = 0; round < 2; round++)
        for (int index : order) {
            block = BASIC_BLOCK_FOR_FN(cfun, index);
            if (tied_blocks.count(block))
                continue;
            double inflow = 0;
            for (edge in : block->preds)
                inflow += static_cast<double>(count_of(in->src)) * as_fraction(in->probability);
            block->count = as_count(inflow);
        }
}

void recountable_function::set_histograms(const pgolens_context_counts &counts) const
{
    const pgolens_context_target *next = counts.targets, *end = next + counts.target_count;
    for (uint32_t call = 0; call < entry.indirect_count; call++) {
        std::vector<gcov_type> counters(histogram_head);
        for (; next < end && next->call <= call; next++)
            if (next->count > 0 && counters[1] < GCOV_TOPN_MAXIMUM_TRACKED_VALUES) {
                counters.insert(counters.end(), {next->ident, static_cast<gcov_type>(next->count)});
                counters[0] += counters.back();
                counters[1]++;
            }
        histogram_value targets = targets_at(calls[call]);
        if (!targets)
            continue;
        /* GCC expects the commonest first. */
        for (size_t i = histogram_head; i < counters.size(); i += 2)
            for (size_t k = i; k > histogram_head && counters[k + 1] > counters[k - 1]; k -= 2)
                std::swap_ranges(&counters[k], &counters[k] + 2, &counters[k - 2]);
        targets->n_counters = counters.size();
        targets->hvalue.counters = XRESIZEVEC(gcov_type, targets->hvalue.counters, counters.size());
        std::copy(counters.begin(), counters.end(), targets->hvalue.counters);
    }
}

void recountable_function::recount(const pgolens_context_counts &counts) const
{
    set_probabilities(counts.arcs);
    set_block_counts(counts.arcs);
    set_histograms(counts);
    update_max_bb_count();
    basic_block block = nullptr;
    FOR_EACH_BB_FN (block, cfun)
        if (block->loop_father && block->loop_father->header == block)
            estimate_trips(block->loop_father);
    cgraph_edge::rebuild_edges();
    compute_function_frequency();
}

double minority_share(gimple *statement)
{
    basic_block block = gimple_bb(statement);
    double commonest = 0;
    if (!is_gimple_call(statement)) {
        for (edge out : block->succs)
            commonest = std::max(commonest, as_fraction(out->probability));
    } else if (histogram_value targets = targets_at(statement); targets && count_of(block)) {
        for (size_t i = histogram_head + 1; i < targets->n_counters; i += 2)
            commonest = std::max(commonest, static_cast<double>(targets->hvalue.counters[i]) /
                                                static_cast<double>(count_of(block)));
    }
    return std::max(1 - commonest, 0.0);
}

} // namespace pgolens
