#include "plugin/explain/stream_in.h"

#include "plugin/sampled/rows.h"

#include "plugin/gcc/places.h"

extern "C" {
#include "lib/sampled/frequency.h"
}

namespace pgolens
{
namespace
{

struct guessed_branch {
    location_t location;
    std::vector<double> probabilities; /* in the order of ways_out */
};

/* By the uid of the statement that branches, which its copies keep. */
std::vector<guessed_branch> guesses;

gimple *branch_of(basic_block block)
{
    if (block->index < NUM_FIXED_BLOCKS || EDGE_COUNT(block->succs) < 2)
        return nullptr;
    return gsi_stmt(gsi_last_nondebug_bb(block));
}

/* In an order that copying a block keeps. */
std::vector<edge> ways_out(basic_block block)
{
    std::vector<edge> ways;
    for (edge out : block->succs)
        if (!(out->flags & EDGE_FAKE))
            ways.push_back(out);
    auto kind = [](edge out) { return out->flags & (EDGE_FALSE_VALUE | EDGE_COMPLEX); };
    std::stable_sort(ways.begin(), ways.end(), [&](edge a, edge b) { return kind(a) < kind(b); });
    return ways;
}

/* A branch that `afdo` made has no guess: its normal ways out are taken as equally likely. */
std::vector<double> guesses_for(basic_block block, const std::vector<edge> &ways)
{
    gimple *branch = branch_of(block);
    if (branch && gimple_uid(branch) < guesses.size()) {
        const guessed_branch &guess = guesses[gimple_uid(branch)];
        if (guess.location == LOCATION_LOCUS(gimple_location(branch)) &&
            guess.probabilities.size() == ways.size())
            return guess.probabilities;
    }
    auto is_normal = [](edge out) { return !(out->flags & EDGE_COMPLEX); };
    auto normal = static_cast<double>(std::count_if(ways.begin(), ways.end(), is_normal));
    std::vector<double> even;
    even.reserve(ways.size());
    for (edge out : ways)
        even.push_back(is_normal(out) ? 1 / normal : 0);
    return even;
}

double samples_in(profile_count count)
{
    return count.ipa().initialized_p() ? static_cast<double>(count.ipa().to_gcov_type()) /
                                             static_cast<double>(counts_per_sample())
                                       : 0;
}

/* The entry first, and each block before those that it reaches by other than a back edge. */
std::vector<int> blocks_top_down()
{
    std::vector<int> order(n_basic_blocks_for_fn(cfun));
    order.resize(pre_and_rev_post_order_compute_fn(cfun, nullptr, order.data(), false));
    order.insert(order.begin(), ENTRY_BLOCK);
    order.push_back(EXIT_BLOCK);
    return order;
}

void add_rows(dumped_function &rows)
{
    std::vector<int> order = blocks_top_down();
    std::vector<uint32_t> rank(last_basic_block_for_fn(cfun));
    for (size_t i = 0; i < order.size(); i++)
        rank[order[i]] = i;
    std::vector<pgolens_likely_edge> likely;
    for (int index : order) {
        basic_block block = BASIC_BLOCK_FOR_FN(cfun, index);
        std::vector<edge> ways = ways_out(block);
        std::vector<double> guessed = guesses_for(block, ways);
        for (size_t i = 0; i < ways.size(); i++) {
            likely.push_back({rank[index], rank[ways[i]->dest->index], guessed[i]});
            rows.edges.push_back({static_cast<uint32_t>(index),
                                  static_cast<uint32_t>(ways[i]->dest->index), guessed[i],
                                  std::llround(samples_in(ways[i]->count())),
                                  (ways[i]->flags & EDGE_COMPLEX) != 0});
        }
    }
    std::vector<double> frequencies(order.size());
    if (!pgolens_frequencies(likely.data(), likely.size(), frequencies.data(), order.size()))
        xmalloc_failed(order.size());
    double entries = samples_in(ENTRY_BLOCK_PTR_FOR_FN(cfun)->count);
    for (int index : order) {
        basic_block block = BASIC_BLOCK_FOR_FN(cfun, index);
        double samples = samples_in(block->count);
        rows.blocks.push_back(
            {static_cast<uint32_t>(index), frequencies[rank[index]], samples / entries,
             std::llround(samples), cost_of(block),
             static_cast<uint32_t>(block->loop_father ? block->loop_father->num : 0),
             place_of(location_of(block))});
    }
}

} // namespace

void keep_guesses()
{
    basic_block block = nullptr;
    FOR_EACH_BB_FN (block, cfun) {
        gimple *branch = branch_of(block);
        if (!branch)
            continue;
        gimple_set_uid(branch, guesses.size());
        guesses.push_back({LOCATION_LOCUS(gimple_location(branch)), {}});
        for (edge out : ways_out(block))
            guesses.back().probabilities.push_back(as_fraction(out->probability));
    }
}

void dump_sampled_rows(bool has_samples)
{
    dumped_function &rows = dump_new_function(current_function_decl);
    if (!has_samples) {
        rows.head.state = PGOLENS_PROFILE_NEVER_RAN;
        return;
    }
    add_rows(rows);
    finish_rows(rows);
}

} // namespace pgolens
