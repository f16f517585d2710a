#include "lib/stale/sites.h"

#include "lib/support/number_set.h"
#include "lib/support/pool.h"

/* The counters of one site.  For a histogram it is those of an empty one. */
static const uint32_t widths[] = {
    [PGOLENS_COUNTER_INTERVAL] = 4,      [PGOLENS_COUNTER_POW2] = 2,    [PGOLENS_COUNTER_TOPN] = 2,
    [PGOLENS_COUNTER_INDIRECT_CALL] = 2, [PGOLENS_COUNTER_AVERAGE] = 2, [PGOLENS_COUNTER_IOR] = 1};

/* Relates the old blocks to the numbers of their sites of KIND.  A map of version 1 lists only its
   indirect calls, but an unchanged function has the others where it had them. */
static bool list_old_sites(const struct pgolens_fit_request *request, bool unchanged,
                           enum pgolens_counter_kind kind, struct pgolens_set *sites)
{
    const struct pgolens_function_details *details = request->trained.details;
    uint32_t number = 0;
    if (!details && kind == PGOLENS_COUNTER_INDIRECT_CALL)
        for (; number < request->trained.map->call_count; number++)
            pgolens_set_relate(sites, request->trained.map->calls[number], number);
    else if (!details && unchanged)
        details = request->now.details;
    for (uint32_t i = 0; details && i < details->value_count; i++)
        if (details->values[i].kind == kind)
            pgolens_set_relate(sites, details->values[i].block, number++);
    return pgolens_set_seal(sites);
}

/* False if COUNTERS are not those of COUNT sites. */
static bool cut(const struct pgolens_counters *counters, enum pgolens_counter_kind kind,
                size_t count, struct pgolens_site_counters *slices)
{
    uint32_t position = 0;
    for (size_t i = 0; i < count; i++) {
        uint32_t start = position;
        struct pgolens_histogram histogram;
        if (counters->values && pgolens_counters_are_histograms(kind)) {
            if (!pgolens_next_histogram(counters, &position, &histogram))
                return false;
        } else if (counters->count - position < widths[kind]) {
            return false;
        } else {
            position += widths[kind];
        }
        slices[i] = (struct pgolens_site_counters){
            true, position - start, counters->values ? counters->values + start : NULL};
    }
    return position == counters->count;
}

static void hand_out(const struct pgolens_function_details *now, const struct pgolens_match *match,
                     enum pgolens_counter_kind kind, const struct pgolens_set *old_sites,
                     const struct pgolens_site_counters *slices,
                     struct pgolens_site_counters *sites)
{
    uint32_t block = PGOLENS_NONE, seen = 0;
    for (uint32_t i = 0; i < now->value_count; i++) {
        if (now->values[i].kind != kind || match->old_block[now->values[i].block] == PGOLENS_NONE)
            continue;
        seen = now->values[i].block == block ? seen + 1 : 0;
        block = now->values[i].block;
        struct pgolens_related partners = pgolens_set_related(old_sites, match->old_block[block]);
        if (seen < partners.count)
            sites[i] = slices[(uint32_t)partners.items[seen]];
    }
}

struct pgolens_site_counters *pgolens_follow_sites(const struct pgolens_fit_request *request,
                                                   const struct pgolens_match *match, void **pool)
{
    const struct pgolens_function_details *now = request->now.details;
    struct pgolens_site_counters *sites = pgolens_pool_array(pool, now->value_count, sizeof *sites);
    for (unsigned kind = PGOLENS_COUNTER_INTERVAL;
         sites && now->value_count > 0 && kind <= PGOLENS_COUNTER_IOR; kind++) {
        struct pgolens_set old_sites = {0};
        struct pgolens_site_counters *slices =
            list_old_sites(request, match->unchanged, kind, &old_sites)
                ? pgolens_pool_array(pool, old_sites.count, sizeof *slices)
                : NULL;
        if (!slices)
            sites = NULL;
        else if (cut(&request->counters->counters[kind], kind, old_sites.count, slices))
            hand_out(now, match, kind, &old_sites, slices, sites);
        pgolens_set_free(&old_sites);
    }
    return sites;
}
