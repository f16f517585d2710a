/* A packed profile, and what a compile does with it. */
#include <sys/mman.h>
#include <unistd.h>

#include "lib/pack/choose.h"
#include "lib/pack/symbol_key.h"
#include "lib/stale/fit.h"
#include "lib/summary/format.h"
#include "lib/support/pool.h"
#include "target.h"

enum { MOST_UNITS = 8 };

/* No mutation would get past the pages' checksums. */
static void repair_pages(const uint8_t *data, size_t size, struct pgolens_bytes *file)
{
    const size_t checksum_size = PGOLENS_PAGE_SIZE - PGOLENS_PAGE_CONTENTS;
    struct pgolens_bytes contents = {0};
    for (size_t start = 0; start + checksum_size < size; start += PGOLENS_PAGE_SIZE) {
        size_t page = size - start < PGOLENS_PAGE_SIZE ? size - start : PGOLENS_PAGE_SIZE;
        pgolens_bytes_add(&contents, data + start, page - checksum_size);
    }
    pgolens_pages_write(contents.data, contents.size, file);
    pgolens_bytes_free(&contents);
}

static void fit(const struct pgolens_unit *unit, const struct pgolens_gcda_function *counters,
                const struct pgolens_map_function *now)
{
    void *pool = NULL;
    const struct pgolens_map_function *old = pgolens_unit_describe(unit, counters);
    struct pgolens_fit_request request = {
        .now = {now, pgolens_details_of(&unit->map, now)},
        .counters = counters,
        .guesses = pgolens_pool_array(&pool, now->arc_count, sizeof(double))};
    if (old && request.now.details) {
        request.trained = (struct pgolens_described){old, pgolens_details_of(&unit->map, old)};
        struct pgolens_fit fitted = pgolens_fit_function(&request, &pool);
        for (uint32_t i = 0; fitted.kind != PGOLENS_FIT_LOST && i < now->arc_count; i++)
            REQUIRE(fitted.arcs[i] >= 0);
    }
    pgolens_pool_free(&pool);
}

static void compile(struct pgolens_pack *pack, const struct pgolens_pack_entry *entry,
                    const struct pgolens_unit *unit)
{
    struct pgolens_error error;
    struct pgolens_choice choice;
    uint32_t found[MOST_UNITS], functions = unit->map.function_count;
    size_t count = MOST_UNITS;
    if (functions == 0)
        return;
    struct pgolens_own_function own = {unit->map.functions->name, 0};
    if (pgolens_pack_choose(pack, &(struct pgolens_compile){entry->source, "", 1, &own}, &choice,
                            &error))
        pgolens_unit_free(&choice.unit);
    if (pgolens_pack_lookup(pack, pgolens_symbol_key(own.name), found, &count, &error))
        REQUIRE(count <= MOST_UNITS);
    for (size_t i = 0; i < unit->gcda.function_count; i++)
        for (size_t next = i; next < i + 2; next++)
            fit(unit, &unit->gcda.functions[i], &unit->map.functions[next % functions]);
}

static void read_pack(struct pgolens_pack *pack)
{
    struct pgolens_error error;
    struct pgolens_pack_entry entry;
    struct pgolens_unit unit;
    struct pgolens_bytes summary;
    REQUIRE(pgolens_pack_verify(pack, &error));
    for (uint32_t i = 0; i < MOST_UNITS && pgolens_pack_read_entry(pack, i, &entry, &error); i++) {
        REQUIRE(entry.source[0] != '/' && !strstr(entry.source, "/../"));
        if (!pgolens_pack_unit(pack, &entry, &unit, &error))
            continue;
        compile(pack, &entry, &unit);
        pgolens_unit_free(&unit);
    }
    if (pgolens_pack_summary(pack, &summary, &error))
        pgolens_summary_free(pgolens_summary_open(&summary, &error));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct pgolens_bytes file = {0};
    struct pgolens_error error;
    struct pgolens_pack pack;
    char path[32];
    int memory = memfd_create("pack", 0);
    repair_pages(data, size, &file);
    REQUIRE(memory >= 0 && write(memory, file.data, file.size) == (ssize_t)file.size);
    snprintf(path, sizeof path, "/proc/self/fd/%d", memory);
    if (pgolens_pack_open(path, &pack, &error)) {
        read_pack(&pack);
        pgolens_pack_close(&pack);
    }
    close(memory);
    pgolens_bytes_free(&file);
    return 0;
}
