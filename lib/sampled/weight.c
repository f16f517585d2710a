/* What the samples of a profile add up to. */
#include "lib/sampled/sampled.h"

#include "lib/support/saturate.h"

uint64_t pgolens_sampled_total(const struct pgolens_sampled_function *function)
{
    uint64_t total = 0;
    for (size_t i = 0; i < function->position_count; i++)
        total = pgolens_add_counts(total, function->positions[i].count);
    for (size_t i = 0; i < function->inlined_count; i++)
        total = pgolens_add_counts(total, pgolens_sampled_total(&function->inlined[i]));
    return total;
}

uint64_t pgolens_sampled_peak(const struct pgolens_sampled_function *function)
{
    uint64_t peak = 0;
    for (size_t i = 0; i < function->position_count; i++)
        if (function->positions[i].count > peak)
            peak = function->positions[i].count;
    for (size_t i = 0; i < function->inlined_count; i++) {
        uint64_t inner = pgolens_sampled_peak(&function->inlined[i]);
        peak = inner > peak ? inner : peak;
    }
    return peak;
}

static void weigh_function(const struct pgolens_sampled_function *function,
                           struct pgolens_bytes *bins)
{
    for (size_t i = 0; i < function->position_count; i++) {
        struct pgolens_bin bin = {function->positions[i].count, 1, 1};
        if (bin.count > 0)
            pgolens_bytes_add(bins, &bin, sizeof bin);
    }
    for (size_t i = 0; i < function->inlined_count; i++)
        weigh_function(&function->inlined[i], bins);
}

void pgolens_sampled_trace(const struct pgolens_sampled *profile, struct pgolens_bytes *points)
{
    struct pgolens_bytes bins = {0};
    for (size_t i = 0; i < profile->function_count; i++)
        weigh_function(&profile->functions[i], &bins);
    pgolens_bins_compact(&bins);
    pgolens_curve_trace(&bins, points);
    pgolens_bytes_free(&bins);
}
