#include "plugin/sampled/profile.h"

#include "plugin/sampled/feedback.h"

#include "plugin/explain/dump.h"
#include "plugin/feedback/feedback.h"
#include "plugin/gcc/passes.h"
#include "plugin/feedback/plan.h"
#include "plugin/sampled/calls.h"
#include "plugin/sampled/rows.h"
#include "plugin/sampled/stacks.h"

namespace pgolens
{
namespace
{

void for_each_function(void (*visit)())
{
    std::vector<cgraph_node *> functions;
    cgraph_node *node = nullptr;
    FOR_EACH_FUNCTION_WITH_GIMPLE_BODY (node)
        functions.push_back(node);
    for (auto each = functions.rbegin(); each != functions.rend(); ++each) {
        inside_function inside(*each);
        visit();
    }
}

uint64_t least_count_within(pgolens_percent percent)
{
    uint64_t samples = least_samples_within(percent);
    return samples == PGOLENS_NO_COUNT ? samples : samples * counts_per_sample();
}

pgolens_percent percentile_of_count(uint64_t count)
{
    return percentile_of_samples(in_samples(count, counts_per_sample()));
}

bool has_samples()
{
    return profile_status_for_fn(cfun) == PROFILE_READ &&
           ENTRY_BLOCK_PTR_FOR_FN(cfun)->count.ipa().nonzero_p();
}

void use_samples_of_function()
{
    if (arguments().dump)
        dump_sampled_rows(has_samples());
    if (!has_samples() || !plan_of(current_function_decl))
        return;
    /* GCC has ranked the function already, by a threshold that the plan may have moved. */
    if (arguments().hot_threshold != PGOLENS_HOT_LEAVE)
        compute_function_frequency();
    if (arguments().promote_calls)
        list_sampled_targets();
    use_counts({});
}

} // namespace

unsigned prepare_for_samples()
{
    inline_hot_stacks();
    if (arguments().dump)
        for_each_function(keep_guesses);
    return 0;
}

unsigned use_samples()
{
    if (!profile_info)
        return 0;
    dump_note("the profile is sampled: counts are samples, a function without any is listed as "
              "never run, and edge probabilities stand in for predictability");
    if (arguments().contexts || arguments().root || arguments().summary)
        dump_note("contexts, root= and summary= do not apply to a sampled profile");
    const char *source = lbasename(main_input_filename);
    dump_header().unit = pgolens_hash(0, source, strlen(source));
    rank_counts_by(percentile_of_count);
    make_plan(dump_header().unit, least_count_within, counts_per_sample());
    for_each_function(use_samples_of_function);
    attach_plan();
    return 0;
}

} // namespace pgolens
