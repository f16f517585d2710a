#include "plugin/dispatch/gotos.h"

#include "plugin/explain/decisions.h"
#include "plugin/gcc/per_function.h"
#include "plugin/gcc/places.h"
#include "plugin/layout/scope.h"

extern "C" {
#include "lib/layout/recount.h"
}

namespace pgolens
{
namespace
{

per_function<int> limit_set_aside;

/* GCC sends all of a function's computed gotos through one block. */
basic_block find_dispatcher()
{
    basic_block block = nullptr;
    FOR_EACH_BB_FN (block, cfun)
        if (!gsi_end_p(gsi_last_bb(block)) && computed_goto_p(gsi_stmt(gsi_last_bb(block))))
            return block;
    return nullptr;
}

/* The part of the count of its block that only WAY can have brought. */
profile_count count_left_for(edge way)
{
    profile_count left = way->dest->count;
    for (edge in : way->dest->preds)
        if (in != way)
            left -= in->count();
    return left;
}

} // namespace

void count_computed_gotos()
{
    if (!plan_allowing(&settings::recount) || flag_auto_profile || cfun->calls_setjmp ||
        cfun->has_nonlocal_label)
        return;
    basic_block dispatcher = find_dispatcher();
    if (!dispatcher || !count_of(dispatcher))
        return;
    profile_count jumps = profile_count::zero();
    for (edge out : dispatcher->succs)
        jumps += count_left_for(out);
    edge start = single_succ_edge(ENTRY_BLOCK_PTR_FOR_FN(cfun));
    if (!jumps.nonzero_p() || bb_has_abnormal_pred(start->dest) ||
        !count_left_for(start).nonzero_p())
        return;
    for (edge out : dispatcher->succs)
        out->probability = count_left_for(out).probability_in(jumps);
    start->src->count = count_left_for(start);
    start->probability = profile_probability::always();
    basic_block exit = EXIT_BLOCK_PTR_FOR_FN(cfun);
    exit->count = inflow_of(exit);
    cgraph_node::get(current_function_decl)->count = start->src->count;
    record_for_function(PGOLENS_KIND_GOTO, PGOLENS_ACTION_RECOUNTED,
                        "GCC took each computed goto for a call of the function",
                        count_of(dispatcher))
        .figures = {{"calls", static_cast<double>(count_of(start->src))}};
}

/* GCC moves a block to the cold section only if its count, or its edges, are known for certain. */
unsigned keep_labels_together()
{
    if (!plan_allowing(&settings::recount))
        return 0;
    basic_block block = nullptr;
    FOR_EACH_BB_FN (block, cfun)
        if (computed_jump_p(BB_END(block)) && !probably_never_executed_bb_p(cfun, block))
            for (edge out : block->succs) {
                out->probability = out->probability.guessed();
                if (probably_never_executed_bb_p(cfun, out->dest))
                    out->dest->count = out->dest->count.guessed();
            }
    return 0;
}

unsigned raise_dispatch_limit()
{
    if (!plan_allowing(&settings::recount) || global_options_set.x_param_max_goto_duplication_insns)
        return 0;
    basic_block block = nullptr;
    FOR_EACH_BB_FN (block, cfun)
        if (computed_jump_p(BB_END(block)) && count_of(block) && maybe_hot_bb_p(cfun, block)) {
            *limit_set_aside =
                std::exchange(param_max_goto_duplication_insns, PGOLENS_MOST_DISPATCH_SIZE);
            break;
        }
    return 0;
}

unsigned restore_dispatch_limit()
{
    if (*limit_set_aside)
        param_max_goto_duplication_insns = *limit_set_aside;
    return 0;
}

} // namespace pgolens
