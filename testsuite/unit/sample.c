#include "testsuite/unit/sample.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "lib/support/hash.h"
#include "lib/support/pool.h"

static uint32_t draw(uint64_t *state, uint64_t limit)
{
    *state = pgolens_hash_number(*state, 1);
    return (uint32_t)(*state % limit);
}

static void *array(struct sample *sample, size_t count, size_t size)
{
    void *memory = pgolens_pool_array(&sample->pool, count, size);
    if (!memory)
        abort();
    return memory;
}

static uint32_t leader_of(const uint32_t *leaders, uint32_t block)
{
    while (leaders[block] != block)
        block = leaders[block];
    return block;
}

/* Counts the arcs off a random spanning tree, in which the entry and the exit are one. */
static void choose_counted(struct sample *sample, struct pgolens_map_function *function,
                           uint64_t *state)
{
    uint32_t *leaders = array(sample, function->block_count, sizeof *leaders);
    for (uint32_t i = 2; i < function->block_count; i++)
        leaders[i] = i;
    uint32_t start = draw(state, function->arc_count);
    for (uint32_t i = 0; i < function->arc_count; i++) {
        struct pgolens_map_arc *arc = &function->arcs[(start + i) % function->arc_count];
        uint32_t from = leader_of(leaders, arc->source), to = leader_of(leaders, arc->destination);
        arc->counted = from == to;
        leaders[from] = to;
    }
}

/* A chain from the entry to the exit, in which arc N leads to block N + 2, then short jumps. */
static void make_graph(struct sample *sample, struct pgolens_map_function *function,
                       uint32_t most_blocks, uint64_t *state)
{
    uint32_t body = 1 + draw(state, most_blocks), last = body + 1;
    function->block_count = body + 2;
    function->blocks = array(sample, function->block_count, sizeof *function->blocks);
    function->arcs = array(sample, 2 * body + 1, sizeof *function->arcs);
    for (uint32_t i = 0; i < function->block_count; i++)
        function->blocks[i] = (struct pgolens_map_block){
            i < 2 ? 0 : draw(state, 40), draw(state, 8) == 0, function->line + draw(state, 90)};
    for (uint32_t i = 0; i <= body; i++)
        function->arcs[function->arc_count++] =
            (struct pgolens_map_arc){.source = i ? i + 1 : 0, .destination = i < body ? i + 2 : 1};
    for (uint32_t source = 2; source <= last; source++) {
        uint32_t destination = source + 4 - draw(state, 7);
        if (destination >= 2 && destination <= last && destination != source + 1)
            function->arcs[function->arc_count++] =
                (struct pgolens_map_arc){.source = source, .destination = destination};
    }
    choose_counted(sample, function, state);
}

/* A jump forwards takes flow off the chain, and a jump backwards adds some. */
static void make_counts(const struct pgolens_map_function *function, int64_t *arcs, uint64_t *state)
{
    uint32_t chain = function->block_count - 1;
    int64_t entries = 1 + draw(state, (uint64_t)2 << draw(state, 14));
    for (uint32_t i = 0; i < chain; i++)
        arcs[i] = entries;
    for (uint32_t i = chain; i < function->arc_count; i++) {
        uint32_t from = function->arcs[i].source - 1, to = function->arcs[i].destination - 1;
        int64_t most = from < to ? INT64_MAX : entries * 20;
        for (uint32_t link = from; link < to; link++)
            most = arcs[link] < most ? arcs[link] : most;
        arcs[i] = draw(state, (uint64_t)most + 1);
        for (uint32_t link = from; link < to; link++)
            arcs[link] -= arcs[i];
        for (uint32_t link = to; link < from; link++)
            arcs[link] += arcs[i];
    }
}

void sample_set(struct sample *sample, size_t function, enum pgolens_counter_kind kind,
                const int64_t *values, size_t count)
{
    for (size_t i = 0; i < sample->gcda.function_count; i++)
        sample->gcda.functions[i].counters[kind].present = true;
    sample->gcda.functions[function].counters[kind] = (struct pgolens_counters){
        true, (uint32_t)count, memcpy(array(sample, count, sizeof *values), values, count * 8)};
}

static void add_function(struct sample *sample, struct sample_request *request, uint32_t index)
{
    struct pgolens_map_function *map = &sample->map.functions[index];
    map->ident = 1 + draw(&request->build, INT32_MAX);
    map->name = index == 0 && request->has_main
                    ? "main"
                    : pgolens_pool_format(&sample->pool, "function_%u", map->ident);
    map->cfg_checksum = draw(&request->build, UINT32_MAX);
    map->signature = draw(&request->build, UINT32_MAX);
    map->size = draw(&request->build, 500);
    map->line = 1 + 100 * index;
    map->flags = PGOLENS_FUNCTION_PUBLIC;
    make_graph(sample, map, request->most_blocks, &request->build);
    int64_t *arcs = sample->arcs[index] = array(sample, map->arc_count, sizeof *arcs);
    make_counts(map, arcs, &request->run);

    struct pgolens_counters counters = {true, 0, array(sample, map->arc_count, sizeof *arcs)};
    for (uint32_t i = 0; i < map->arc_count; i++) {
        if (map->arcs[i].counted)
            counters.values[counters.count++] = arcs[i];
        if (map->arcs[i].counted && arcs[i] > sample->gcda.sum_max)
            sample->gcda.sum_max = (uint32_t)arcs[i];
    }
    sample->gcda.functions[index] =
        (struct pgolens_gcda_function){map->ident, map->line, map->cfg_checksum, {counters}};
}

static void add_record(struct sample *sample)
{
    unsigned char *bytes = NULL;
    size_t size = 0, index = sample->gcda.function_count++;
    struct pgolens_error error;
    if (!pgolens_map_encode(&sample->map, &bytes, &size, &error))
        abort();
    sample->map_checksum = (uint32_t)pgolens_hash(0, bytes, size);
    sample->gcda.functions[index] = (struct pgolens_gcda_function){
        PGOLENS_RECORD_IDENT, PGOLENS_MAP_VERSION, sample->map_checksum, {{.present = true}}};
    int64_t *words = memcpy(array(sample, size + 7, 1), bytes, size);
    sample_set(sample, index, PGOLENS_COUNTER_IOR, words, (size + 7) / 8);
    free(bytes);
}

void sample_make(struct sample_request request, struct sample *sample)
{
    static const char *files[] = {"unit.c", "d\303\251j\303\240 vu.h"};
    unsigned major = request.gcc_major ? request.gcc_major : 12;
    uint32_t count = request.function_count;
    *sample =
        (struct sample){.gcda = {.gcc_major = major,
                                 .version = 'B' << 24 | ('0' + major % 10) << 16 | '2' << 8 | '*',
                                 .checksum = major == 11 ? 0 : (uint32_t)request.build,
                                 .runs = 1,
                                 .function_count = count},
                        .map = {.file_count = 2, .files = files, .function_count = count}};
    sample->gcda.functions = array(sample, count + 1, sizeof *sample->gcda.functions);
    sample->map.functions = array(sample, count, sizeof *sample->map.functions);
    sample->arcs = (int64_t **)array(sample, count, sizeof *sample->arcs);
    request.run = pgolens_hash_number(request.build + 1, request.run << 32);
    for (uint32_t i = 0; i < count; i++)
        add_function(sample, &request, i);
    if (!request.stock)
        add_record(sample);
}

void sample_link(struct sample *const *units, size_t count, uint32_t process)
{
    uint32_t module = 0;
    for (size_t i = 0; i < count; i++)
        module += units[i]->map_checksum;
    for (size_t i = 0; i < count; i++) {
        size_t record = units[i]->gcda.function_count - 1;
        const struct pgolens_counters *old =
            &units[i]->gcda.functions[record].counters[PGOLENS_COUNTER_TOPN];
        int64_t site[2 + 2 * PGOLENS_HISTOGRAM_PAIRS] = {0};
        if (old->values)
            memcpy(site, old->values, old->count * sizeof *site);
        site[0] = ++site[1];
        site[2 * site[1]] = (int64_t)((uint64_t)module << 32 | process);
        site[2 * site[1] + 1] = 1;
        sample_set(units[i], record, PGOLENS_COUNTER_TOPN, site, 2 + 2 * (size_t)site[1]);
    }
}

void write_file(const char *path, const void *bytes, size_t size)
{
    for (const char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        char *folder = strndup(path, (size_t)(slash - path));
        mkdir(folder, 0777);
        free(folder);
    }
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(bytes, 1, size, file) != size || fclose(file) != 0)
        abort();
}

void sample_write(const struct sample *sample, const char *path)
{
    struct pgolens_bytes bytes = {0};
    pgolens_gcda_encode(&sample->gcda, &bytes);
    write_file(path, bytes.data, bytes.size);
    pgolens_bytes_free(&bytes);
}

void sample_free(struct sample *sample)
{
    pgolens_pool_free(&sample->pool);
}
