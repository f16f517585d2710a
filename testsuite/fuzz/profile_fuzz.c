/* A .gcda file with our records in it: read, weighed, compared and merged. */
#include "lib/profiles/activity.h"
#include "lib/profiles/compare.h"
#include "lib/contexts/tree.h"
#include "lib/support/hash.h"
#include "lib/merge/merge.h"
#include "lib/support/pool.h"
#include "target.h"

/* No mutation would get past the map's checksum. */
static void mend_map_checksum(struct pgolens_gcda_function *record)
{
    const struct pgolens_counters *words = &record->counters[PGOLENS_COUNTER_IOR];
    const unsigned char *bytes = (const unsigned char *)words->values;
    struct pgolens_unit_map map;
    struct pgolens_error error;
    if (!bytes || !pgolens_map_decode(bytes, words->count * sizeof(int64_t), &map, &error))
        return;
    record->cfg_checksum = (uint32_t)pgolens_hash(0, bytes, map.encoded_size);
    pgolens_map_free(&map);
}

static void weigh(const struct pgolens_unit *unit)
{
    struct pgolens_flow flow = {0};
    struct pgolens_bytes bins = {0}, points = {0};
    for (size_t i = 0; i < unit->gcda.function_count; i++) {
        const struct pgolens_gcda_function *function = &unit->gcda.functions[i];
        bins.size = points.size = 0;
        REQUIRE(pgolens_flow_solve(pgolens_unit_describe(unit, function), function, &flow));
        pgolens_weigh(function, &flow, PGOLENS_WEIGHT_TIME, &bins);
        pgolens_activity_of(function, &flow, bins.data, bins.size / sizeof(struct pgolens_bin));
        pgolens_bins_compact(&bins);
        pgolens_curve_trace(&bins, &points);
    }
    pgolens_flow_free(&flow);
    pgolens_bytes_free(&bins);
    pgolens_bytes_free(&points);
}

static void read_contexts(const struct pgolens_unit *unit)
{
    struct pgolens_context_record record;
    struct pgolens_bytes tree = {0};
    void *pool = NULL;
    REQUIRE(pgolens_context_record_read(unit, &pool, &record));
    pgolens_context_tree_build(&record, 1, &tree);
    pgolens_bytes_free(&tree);
    pgolens_pool_free(&pool);
}

static void check_difference(void *context, const struct pgolens_difference *difference)
{
    (void)context;
    REQUIRE(difference->file && difference->shares[0] >= 0 && difference->shares[0] < 1.001);
}

static void compare(const struct pgolens_unit *a, const struct pgolens_unit *b)
{
    const struct pgolens_unit *const units[] = {a, b};
    struct pgolens_comparison comparison = {.report = check_difference};
    REQUIRE(pgolens_comparison_weigh(&comparison, units));
    REQUIRE(pgolens_comparison_add(&comparison, units));
    REQUIRE(comparison.overlap >= 0 && comparison.overlap < 1.001);
}

static void merge_with_itself(const struct pgolens_unit *unit)
{
    struct pgolens_merge merge = {0};
    struct pgolens_bytes bytes = {0};
    struct pgolens_unit sum;
    struct pgolens_error error;
    REQUIRE(pgolens_merge_add(&merge, &unit->gcda, 1, &error));
    REQUIRE(pgolens_merge_add(&merge, &unit->gcda, 1000, &error));
    pgolens_merge_encode(&merge, &bytes);
    REQUIRE(pgolens_unit_parse(bytes.data, bytes.size, &sum, &error));
    compare(unit, &sum);
    pgolens_unit_free(&sum);
    pgolens_bytes_free(&bytes);
    pgolens_merge_free(&merge);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct pgolens_gcda gcda;
    struct pgolens_unit unit;
    struct pgolens_bytes mended = {0}, again = {0};
    struct pgolens_error error;
    if (!pgolens_gcda_parse(data, size, &gcda, &error))
        return 0;
    for (size_t i = 0; i < gcda.function_count; i++)
        if (gcda.functions[i].ident == PGOLENS_RECORD_IDENT)
            mend_map_checksum(&gcda.functions[i]);
    pgolens_gcda_encode(&gcda, &mended);
    REQUIRE(pgolens_unit_parse(mended.data, mended.size, &unit, &error));
    pgolens_gcda_encode(&unit.gcda, &again);
    REQUIRE(same_bytes(&mended, &again));
    weigh(&unit);
    read_contexts(&unit);
    merge_with_itself(&unit);
    pgolens_unit_free(&unit);
    pgolens_gcda_free(&gcda);
    pgolens_bytes_free(&mended);
    pgolens_bytes_free(&again);
    return 0;
}
