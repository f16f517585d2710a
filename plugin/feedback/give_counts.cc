#include "plugin/feedback/give_counts.h"

#include "plugin/gcc/profile_pass.h"

namespace pgolens
{
namespace
{

/* In the order of the unit map. */
template <typename Visitor> void for_each_arc(Visitor visit)
{
    basic_block block = nullptr;
    FOR_ALL_BB_FN (block, cfun)
        for (edge out : block->succs)
            if (!EDGE_INFO(out)->ignore)
                visit(out);
}

void fill_tables(const pgolens_fit &fit)
{
    bb_gcov_counts.safe_grow_cleared(last_basic_block_for_fn(cfun), true);
    edge_gcov_counts = new hash_map<edge, gcov_type>;
    const int64_t *next = fit.arcs;
    for_each_arc([&](edge arc) { edge_gcov_count(arc) = *next++; });
    basic_block block = nullptr;
    FOR_ALL_BB_FN (block, cfun)
        bb_gcov_count(block) =
            fit.inconsistent ? sum_edge_counts(block->succs) : fit.blocks[block->index];
    /* As -fprofile-correction does. */
    if (fit.inconsistent)
        mcf_smooth_cfg();
}

bool is_new(const pgolens_fit &fit, basic_block block)
{
    return fit.old_block[block->index] == PGOLENS_NONE;
}

/* What is only inferred is marked as a guess, so that GCC takes no new code for dead. */
void set_probabilities(const pgolens_fit &fit, basic_block block)
{
    gcov_type count = bb_gcov_count(block);
    bool guessed = is_new(fit, block);
    for (edge out : block->succs) {
        bool was_never = out->probability == profile_probability::never();
        out->probability = profile_probability::probability_in_gcov_type(
            std::clamp<gcov_type>(edge_gcov_count(out), 0, count), count);
        if (out->probability == profile_probability::never() && !was_never)
            guessed |= flag_profile_partial_training || is_new(fit, out->dest);
    }
    for (edge out : block->succs)
        out->probability = guessed ? out->probability.guessed() : out->probability;
}

void set_counts(const pgolens_fit &fit)
{
    bool ran = bb_gcov_count(ENTRY_BLOCK_PTR_FOR_FN(cfun)) != 0;
    if (ran || !flag_profile_partial_training)
        profile_status_for_fn(cfun) = PROFILE_READ;
    basic_block block = nullptr;
    FOR_ALL_BB_FN (block, cfun) {
        gcov_type count = bb_gcov_count(block);
        if (count > 0)
            set_probabilities(fit, block);
        if (!ran && flag_guess_branch_prob) {
            if (!flag_profile_partial_training && !(block->count == profile_count::zero()))
                block->count = block->count.global0();
        } else if (count == 0 && flag_profile_partial_training) {
            block->count = profile_count::guessed_zero();
        } else {
            profile_count measured = profile_count::from_gcov_type(count);
            block->count = is_new(fit, block) ? measured.guessed() : measured;
        }
    }
    update_max_bb_count();
}

/* GCC expects the commonest value first, and of two as common the higher. */
void sort_pairs(histogram_value histogram)
{
    gcov_type *counters = histogram->hvalue.counters;
    std::vector<std::pair<gcov_type, gcov_type>> pairs;
    for (unsigned i = 2; i + 1 < histogram->n_counters; i += 2)
        pairs.emplace_back(counters[i + 1], counters[i]);
    std::sort(pairs.rbegin(), pairs.rend());
    for (size_t i = 0; i < pairs.size(); i++)
        std::tie(counters[2 * i + 3], counters[2 * i + 2]) = pairs[i];
}

void set_histograms(const pgolens_fit &fit)
{
    histogram_values histograms{};
    gimple_find_values_to_profile(&histograms);
    const pgolens_site_counters *next = fit.sites;
    for (histogram_value each : histograms) {
        const pgolens_site_counters *site = each->hvalue.stmt ? next++ : nullptr;
        bool has_pairs = each->type == HIST_TYPE_TOPN_VALUES || each->type == HIST_TYPE_INDIR_CALL;
        if (!site || !site->found || (!has_pairs && site->count != each->n_counters)) {
            free(each);
            continue;
        }
        each->n_counters = site->count;
        each->hvalue.counters = XCNEWVEC(gcov_type, site->count);
        if (site->values)
            std::copy_n(site->values, site->count, each->hvalue.counters);
        if (has_pairs)
            sort_pairs(each);
        gimple_add_histogram_value(cfun, each->hvalue.stmt, each);
    }
    histograms.release();
}

void set_first_run(const pgolens_counters &order)
{
    if (order.values && order.values[0] > 0 && order.values[0] < INT_MAX / 2 &&
        flag_profile_reproducible != PROFILE_REPRODUCIBILITY_MULTITHREADED)
        cgraph_node::get(current_function_decl)->tp_first_run = static_cast<int>(order.values[0]);
}

} // namespace

std::vector<double> guessed_arc_frequencies()
{
    std::vector<double> frequencies;
    profile_count entries = ENTRY_BLOCK_PTR_FOR_FN(cfun)->count;
    for_each_arc([&](edge arc) {
        bool guessed = !(arc->flags & EDGE_FAKE) && entries.nonzero_p();
        frequencies.push_back(guessed ? arc->count().to_sreal_scale(entries).to_double() : 0);
    });
    return frequencies;
}

void give_counts(const pgolens_fit &fit, const pgolens_gcda_function &counters)
{
    fill_tables(fit);
    if (bb_gcov_count(ENTRY_BLOCK_PTR_FOR_FN(cfun)))
        show_counts();
    set_counts(fit);
    bb_gcov_counts.release();
    delete edge_gcov_counts;
    edge_gcov_counts = nullptr;
    if (flag_profile_values) {
        set_histograms(fit);
        set_first_run(counters.counters[PGOLENS_COUNTER_FIRST_CALL]);
    }
}

} // namespace pgolens
