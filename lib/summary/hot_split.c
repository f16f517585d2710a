#include "lib/summary/hot_split.h"

/* The default of --param hot-bb-count-fraction. */
enum { GCC_HOT_FRACTION = 10000 };

uint64_t pgolens_gcc_threshold(const struct pgolens_digest *unit)
{
    /* Code that runs at most once in a run is never hot. */
    uint64_t above_runs = (uint64_t)(unit->runs ? unit->runs : 1) + 1;
    uint64_t fraction = unit->sum_max / GCC_HOT_FRACTION;
    return fraction > above_runs ? fraction : above_runs;
}

void pgolens_hot_split_add(struct pgolens_hot_split *split, const struct pgolens_digest *unit,
                           uint64_t threshold)
{
    struct pgolens_amount *const amounts[2][2] = {{&split->neither, &split->only_gcc},
                                                  {&split->only_cutoff, &split->both}};
    uint64_t gcc_threshold = pgolens_gcc_threshold(unit);
    for (uint32_t i = 0; i < unit->bin_count; i++) {
        const struct pgolens_bin *bin = &unit->bins[i];
        struct pgolens_amount *amount =
            amounts[bin->count >= threshold][bin->count >= gcc_threshold];
        amount->counts += bin->number;
        amount->weight += (double)bin->count * bin->cost;
    }
}
