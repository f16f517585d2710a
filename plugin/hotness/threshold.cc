#include "plugin/hotness/threshold.h"

#include "plugin/explain/dump.h"

namespace pgolens
{

pgolens_gcc_threshold gcc_threshold()
{
    return {static_cast<uint64_t>(get_hot_bb_threshold()), user_set_hot_threshold()};
}

void move_hot_threshold(const plan &wanted)
{
    pgolens_gcc_threshold gcc = gcc_threshold();
    uint64_t threshold =
        std::min(pgolens_hot_threshold(&wanted, gcc), uint64_t{profile_count::max_count});
    set_hot_bb_threshold(static_cast<gcov_type>(threshold));
    dump_header().gcc_threshold = in_samples(gcc.count, wanted.count_scale);
    dump_header().hot_threshold = in_samples(threshold, wanted.count_scale);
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
