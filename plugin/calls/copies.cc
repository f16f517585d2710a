#include "plugin/calls/copies.h"

#include "plugin/explain/decisions.h"
#include "plugin/feedback/skip.h"
#include "plugin/gcc/places.h"
#include "plugin/layout/scope.h"
#include "plugin/inlining/live_values.h"
#include "plugin/inlining/recursion.h"

extern "C" {
#include "lib/calls/copies.h"
}

namespace pgolens
{
namespace
{

/* Null unless STATEMENT is a copy whose sizes were measured. */
histogram_value sizes_of(gimple *statement)
{
    return is_gimple_call(statement)
               ? gimple_histogram_value_of_type(cfun, statement, HIST_TYPE_AVERAGE)
               : nullptr;
}

/* The counters of SIZES are their sum and their number. */
void decide(gimple *call, histogram_value sizes, bool may_grow_recursion)
{
    const gcov_type *counters = sizes->hvalue.counters;
    uint64_t count = count_of(gimple_bb(call));
    if (!count || counters[1] <= 0 || is_from_skipped_function(call))
        return;
    double average = static_cast<double>(counters[0]) / static_cast<double>(counters[1]);
    pgolens_copy_verdict verdict = pgolens_decide_copy(average, may_grow_recursion);
    decision &made =
        record_decision(PGOLENS_KIND_COPY, current_function_decl, location_of(call), count);
    made.reason = verdict.reason;
    made.figures = {{"average_bytes", average}};
    if (!verdict.keep_call)
        return;
    made.action = PGOLENS_ACTION_CALLED;
    gimple_remove_histogram_value(cfun, call, sizes);
}

} // namespace

unsigned keep_copies_as_calls()
{
    if (!plan_allowing(&settings::copies) || !target_expands_copies_by_size())
        return 0;
    std::vector<gimple *> copies;
    basic_block block = nullptr;
    FOR_EACH_BB_FN (block, cfun)
        for (gimple_stmt_iterator at = gsi_start_bb(block); !gsi_end_p(at); gsi_next(&at))
            if (sizes_of(gsi_stmt(at)))
                copies.push_back(gsi_stmt(at));
    std::vector<bool> may_grow_recursion(last_basic_block_for_fn(cfun));
    if (!copies.empty() && may_be_recursive(current_function_decl))
        may_grow_recursion = find_blocks_holding_reals();
    for (gimple *copy : copies)
        decide(copy, sizes_of(copy), may_grow_recursion[gimple_bb(copy)->index]);
    return 0;
}

} // namespace pgolens
