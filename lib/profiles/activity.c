#include "lib/profiles/activity.h"

/* A block belongs to the busiest loop if it runs in at least one trip of LOOP_SPREAD, and a loop is
   worth the name from LEAST_TRIPS trips a call. */
enum { LOOP_SPREAD = 100, LEAST_TRIPS = 100 };

/* The total is the more contended counter, so a race leaves it below the sum of its pairs.  The
   other way round proves nothing: a full histogram drops pairs. */
static bool has_racy_histogram(const struct pgolens_counters *counters)
{
    struct pgolens_histogram site;
    for (uint32_t position = 0; pgolens_next_histogram(counters, &position, &site);) {
        __int128 sum = 0, total = site.total < 0 ? -(__int128)site.total : site.total;
        for (size_t i = 0; i < site.pair_count; i++)
            sum += site.pairs[2 * i + 1];
        if (sum > total && total < INT64_MAX)
            return true;
    }
    return false;
}

static uint32_t hottest_line(const struct pgolens_flow *flow)
{
    const struct pgolens_map_function *map = flow->map;
    uint32_t line = map->line;
    int64_t most = 0;
    for (uint32_t i = 2; i < map->block_count; i++)
        if (flow->blocks[i] > most && map->blocks[i].file == map->file) {
            most = flow->blocks[i];
            line = map->blocks[i].line;
        }
    return line;
}

struct pgolens_activity pgolens_activity_of(const struct pgolens_gcda_function *function,
                                            const struct pgolens_flow *flow,
                                            const struct pgolens_bin *bins, size_t bin_count)
{
    struct pgolens_activity activity = {
        .name = "",
        .file = "",
        .ident = function->ident,
        .line = flow->map ? flow->map->line : 0,
        .hottest_line = flow->map ? hottest_line(flow) : 0,
        .racy = flow->inconsistent ||
                has_racy_histogram(&function->counters[PGOLENS_COUNTER_TOPN]) ||
                has_racy_histogram(&function->counters[PGOLENS_COUNTER_INDIRECT_CALL]),
        .entries = flow->entries};
    uint64_t least = UINT64_MAX;
    for (size_t i = 0; i < bin_count; i++) {
        activity.weight += (double)bins[i].count * bins[i].cost;
        activity.max_count =
            bins[i].count > activity.max_count ? bins[i].count : activity.max_count;
        least = bins[i].count < least ? bins[i].count : least;
    }
    /* Without a map, the least count has to stand for the number of calls. */
    if (activity.max_count / LEAST_TRIPS < (flow->map ? flow->entries : least))
        return activity;
    for (size_t i = 0; i < bin_count; i++)
        if (bins[i].count >= activity.max_count / LOOP_SPREAD)
            activity.loop_weight += (double)bins[i].count * bins[i].cost;
    return activity;
}
