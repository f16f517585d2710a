#include "plugin/explain/stream_in.h"

#include "plugin/explain/heuristics.h"
#include "plugin/feedback/fitting.h"
#include "plugin/gcc/places.h"
#include "plugin/gcc/profile_pass.h"
#include "plugin/feedback/unit_profile.h"

namespace pgolens
{
namespace
{

uint32_t number_of(const class loop *loop)
{
    return loop ? loop->num : 0;
}

void add_blocks(dumped_function &rows)
{
    basic_block entry = ENTRY_BLOCK_PTR_FOR_FN(cfun), block = nullptr;
    profile_count entries = profile_count::from_gcov_type(bb_gcov_count(entry));
    FOR_ALL_BB_FN (block, cfun) {
        gcov_type count = std::max<gcov_type>(bb_gcov_count(block), 0);
        rows.blocks.push_back(
            {static_cast<uint32_t>(block->index),
             block->count.to_sreal_scale(entry->count).to_double(),
             profile_count::from_gcov_type(count).to_sreal_scale(entries).to_double(), count,
             cost_of(block), number_of(block->loop_father), place_of(location_of(block))});
    }
}

/* GCC counts no edge of a computed goto or a longjmp, and books what takes one as a call of the
   function that starts at its destination.  Gives that back to the busiest such edge. */
gcov_type true_count(edge out)
{
    if (!EDGE_INFO(out)->ignore || !(out->flags & EDGE_ABNORMAL))
        return std::max<gcov_type>(edge_gcov_count(out), 0);
    edge busiest = nullptr, booked = nullptr;
    for (edge in : out->dest->preds)
        if (in->src->index == ENTRY_BLOCK && (in->flags & EDGE_FAKE))
            booked = in;
        else if (EDGE_INFO(in)->ignore && (in->flags & EDGE_ABNORMAL) &&
                 (!busiest || bb_gcov_count(in->src) > bb_gcov_count(busiest->src)))
            busiest = in;
    return booked && out == busiest ? std::max<gcov_type>(edge_gcov_count(booked), 0) : 0;
}

void add_edges(dumped_function &rows, const guessed_edges &guesses)
{
    basic_block block = nullptr;
    FOR_ALL_BB_FN (block, cfun)
        for (edge out : block->succs) {
            if (out->flags & EDGE_FAKE)
                continue;
            auto guess = guesses.find(out);
            /* An edge with no guess was made since, by splitting another. */
            double probability = guess == guesses.end() ? 1 : as_fraction(guess->second);
            rows.edges.push_back({static_cast<uint32_t>(block->index),
                                  static_cast<uint32_t>(out->dest->index), probability,
                                  true_count(out), (out->flags & EDGE_COMPLEX) != 0});
        }
}

/* A loop is known by its exit test, best the one in its header or before its latch. */
location_t location_of(const class loop *loop)
{
    basic_block test = loop->header;
    if (loop->latch && !loop_exits_from_bb_p(const_cast<class loop *>(loop), test))
        test = single_pred_p(loop->latch) && empty_block_p(loop->latch) ? single_pred(loop->latch)
                                                                        : loop->latch;
    return pgolens::location_of(test);
}

bool has_counts(const pgolens_gcda_function &function)
{
    const pgolens_counters &arcs = function.counters[PGOLENS_COUNTER_ARCS];
    return arcs.values && std::any_of(arcs.values, arcs.values + arcs.count,
                                      [](int64_t count) { return count != 0; });
}

class stream_in : public profile_observer
{
    std::vector<std::pair<cgraph_node *, dumped_function *>> seen;
    guessed_edges guesses;

    void function_begins() override
    {
        seen.emplace_back(cgraph_node::get(current_function_decl),
                          &dump_new_function(current_function_decl));
        guesses = guessed_probabilities();
    }

    void counts_solved() override
    {
        dumped_function &rows = *seen.back().second;
        add_blocks(rows);
        add_edges(rows, guesses);
        finish_rows(rows);
    }

    void unit_ends() override
    {
        for (auto &[node, rows] : seen) {
            if (rows->blocks.empty())
                rows->head.state = state_without_counts(node);
            explain_fit(node, rows->head);
        }
    }
};

} // namespace

pgolens_profile_state state_without_counts(cgraph_node *node)
{
    const pgolens_gcda_function *counters = counters_of(node->profile_id);
    if (!counters)
        return PGOLENS_PROFILE_MISSING;
    if (profile_status_for_fn(DECL_STRUCT_FUNCTION(node->decl)) == PROFILE_READ)
        return PGOLENS_PROFILE_NEVER_RAN;
    /* In these cases GCC keeps its guesses although the profile fits. */
    bool zeros_ignored =
        flag_profile_partial_training || DECL_COMDAT(node->decl) || DECL_EXTERNAL(node->decl);
    return zeros_ignored && !has_counts(*counters) ? PGOLENS_PROFILE_NEVER_RAN
                                                   : PGOLENS_PROFILE_MISMATCHED;
}

guessed_edges guessed_probabilities()
{
    guessed_edges guesses;
    basic_block block = nullptr;
    FOR_ALL_BB_FN (block, cfun)
        for (edge out : block->succs)
            guesses.emplace(out, out->probability);
    return guesses;
}

void finish_rows(dumped_function &rows)
{
    /* GCC's own sort, so that ties fall as in its dump and the cumulative shares agree. */
    gcc_qsort(rows.blocks.data(), rows.blocks.size(), sizeof(pgolens_dump_block),
              [](const void *left, const void *right) {
                  double a = static_cast<const pgolens_dump_block *>(left)->feedback;
                  double b = static_cast<const pgolens_dump_block *>(right)->feedback;
                  return (a < b) - (a > b);
              });
    basic_block block = nullptr;
    FOR_EACH_BB_FN (block, cfun) {
        auto index = static_cast<uint32_t>(block->index);
        const class loop *loop = block->loop_father;
        if (loop && loop->header == block)
            rows.loops.push_back(
                {number_of(loop), number_of(loop_outer(loop)), index, place_of(location_of(loop))});
        for (edge out : block->succs)
            for (const vote &each : votes_on(out))
                rows.heuristics.push_back({index, static_cast<uint32_t>(out->dest->index),
                                           predictor_name(each.predictor), each.probability});
    }
}

profile_observer *stream_in_observer()
{
    return new stream_in;
}

} // namespace pgolens
