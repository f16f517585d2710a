#include "plugin/hotness/threshold.h"

#include "plugin/explain/dump.h"
#include "plugin/feedback/skip.h"
#include "plugin/hotness/trim.h"

namespace pgolens
{
namespace
{

/* The threshold of the whole unit or link, while a pass has another. */
gcov_type set_aside = -1;

uint64_t stock_count;

uint64_t within_range(uint64_t count)
{
    return std::min(count, uint64_t{profile_count::max_count});
}

} // namespace

pgolens_gcc_threshold gcc_threshold()
{
    return {static_cast<uint64_t>(get_hot_bb_threshold()), user_set_hot_threshold()};
}

void move_hot_threshold(const plan &wanted)
{
    pgolens_gcc_threshold gcc = gcc_threshold();
    uint64_t threshold = within_range(pgolens_hot_threshold(&wanted, gcc));
    stock_count = gcc.count;
    /* Passes such as the inliner have one threshold for all functions, skipped ones too. */
    if (!skips_any())
        set_hot_bb_threshold(static_cast<gcov_type>(threshold));
    dump_header().gcc_threshold = in_samples(gcc.count, wanted.count_scale);
    dump_header().hot_threshold = in_samples(threshold, wanted.count_scale);
}

bool is_hot_for_stock_gcc(uint64_t count)
{
    return count > 0 && count >= stock_count;
}

void end_threshold_for_pass()
{
    if (set_aside >= 0)
        set_hot_bb_threshold(std::exchange(set_aside, -1));
}

void set_threshold_for_pass()
{
    end_threshold_for_pass();
    const plan *in_force = cfun ? plan_of(current_function_decl) : nullptr;
    if (!profile_info || (cfun ? !in_force : skips_any()))
        return;
    uint64_t wanted = trim_count_for_pass();
    if (!in_force && !wanted)
        return;
    pgolens_gcc_threshold usual = gcc_threshold();
    wanted = std::max(wanted, in_force ? pgolens_hot_threshold(in_force, usual) : usual.count);
    set_aside = static_cast<gcov_type>(usual.count);
    set_hot_bb_threshold(static_cast<gcov_type>(within_range(wanted)));
}

unsigned restore_hot_threshold()
{
    const plan *hottest = nullptr;
    cgraph_node *node = nullptr;
    FOR_EACH_DEFINED_FUNCTION (node) {
        const plan *each = plan_of(node->decl);
        if (each && (!hottest || pgolens_is_hotter_plan(each, hottest)))
            hottest = each;
    }
    if (hottest && profile_info)
        move_hot_threshold(*hottest);
    return 0;
}

} // namespace pgolens
