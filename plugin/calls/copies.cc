#include "plugin/calls/copies.h"

#include "plugin/explain/decisions.h"
#include "plugin/feedback/skip.h"
#include "plugin/gcc/places.h"
#include "plugin/layout/scope.h"
#include "plugin/inlining/recursion.h"

extern "C" {
#include "lib/calls/copies.h"
}

namespace pgolens
{
namespace
{

bool has_reals_or_vectors()
{
    for (unsigned i = 1; i < num_ssa_names; i++)
        if (tree name = ssa_name(i);
            name && (FLOAT_TYPE_P(TREE_TYPE(name)) || VECTOR_TYPE_P(TREE_TYPE(name))))
            return true;
    return false;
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
    bool may_grow_recursion = may_be_recursive(current_function_decl) && has_reals_or_vectors();
    basic_block block = nullptr;
    FOR_EACH_BB_FN (block, cfun)
        for (gimple_stmt_iterator at = gsi_start_bb(block); !gsi_end_p(at); gsi_next(&at))
            if (is_gimple_call(gsi_stmt(at)))
                if (histogram_value sizes =
                        gimple_histogram_value_of_type(cfun, gsi_stmt(at), HIST_TYPE_AVERAGE))
                    decide(gsi_stmt(at), sizes, may_grow_recursion);
    return 0;
}

} // namespace pgolens
