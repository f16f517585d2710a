#include "pgolens/unit_map.h"

#include "pgolens/bytes.h"
#include "lib/support/cursor.h"
#include "lib/support/pool.h"

/* The fewest bytes that an item can take. */
enum { FUNCTION_BYTES = 21, BLOCK_BYTES = 2, ARC_BYTES = 2 };

/* Lines and block numbers are stored as steps from a neighbour, most of which fit one byte. */
static uint64_t step_between(uint32_t from, uint32_t to)
{
    uint32_t step = to - from;
    return step << 1 ^ (0 - (step >> 31));
}

static uint32_t after_step(uint32_t from, uint64_t step)
{
    return from + ((uint32_t)(step >> 1) ^ (0 - (uint32_t)(step & 1)));
}

static void encode_graph(struct pgolens_bytes *out, const struct pgolens_map_function *function)
{
    uint32_t file = function->file, line = function->line, source = 0;
    pgolens_bytes_varint(out, function->block_count);
    for (uint32_t i = 0; i < function->block_count; i++) {
        const struct pgolens_map_block *block = &function->blocks[i];
        pgolens_bytes_varint(out, (uint64_t)block->cost << 1 | (block->file != file));
        if (block->file != file)
            pgolens_bytes_varint(out, block->file);
        pgolens_bytes_varint(out, step_between(line, block->line));
        file = block->file;
        line = block->line;
    }
    pgolens_bytes_varint(out, function->arc_count);
    for (uint32_t i = 0; i < function->arc_count; i++) {
        const struct pgolens_map_arc *arc = &function->arcs[i];
        pgolens_bytes_varint(out, step_between(source, arc->source) << 2 |
                                      (uint64_t)arc->fake << 1 | arc->counted);
        source = arc->source;
        /* Every call has a fake arc to the exit, so those count from there. */
        pgolens_bytes_varint(out, step_between(arc->fake ? 1 : source, arc->destination));
    }
}

static void encode_function(struct pgolens_bytes *out, const struct pgolens_map_function *function)
{
    pgolens_bytes_string(out, function->name);
    pgolens_bytes_u32(out, function->ident);
    pgolens_bytes_u32(out, function->cfg_checksum);
    pgolens_bytes_u32(out, function->signature);
    pgolens_bytes_varint(out, function->file);
    pgolens_bytes_varint(out, function->line);
    pgolens_bytes_varint(out, function->flags);
    pgolens_bytes_varint(out, function->size);
    encode_graph(out, function);
    pgolens_bytes_varint(out, function->call_count);
    for (uint32_t i = 0; i < function->call_count; i++)
        pgolens_bytes_varint(out, function->calls[i]);
    pgolens_bytes_varint(out, function->probe_count);
    for (uint32_t i = 0; i < function->probe_count; i++) {
        pgolens_bytes_varint(out, function->probes[i].block);
        pgolens_bytes_varint(out, function->probes[i].kind);
    }
}

bool pgolens_map_encode(const struct pgolens_unit_map *map, unsigned char **bytes, size_t *size,
                        struct pgolens_error *error)
{
    struct pgolens_bytes out = {0};
    pgolens_bytes_varint(&out, map->file_count);
    for (uint32_t i = 0; i < map->file_count; i++)
        pgolens_bytes_string(&out, map->files[i]);
    pgolens_bytes_varint(&out, map->function_count);
    for (uint32_t i = 0; i < map->function_count; i++)
        encode_function(&out, &map->functions[i]);
    if (out.failed) {
        pgolens_bytes_free(&out);
        return pgolens_out_of_memory(error);
    }
    *bytes = out.data;
    *size = out.size;
    return true;
}

/* The decoders return false when memory runs out; bad input fails the cursor. */
static bool decode_blocks(struct pgolens_cursor *in, struct pgolens_unit_map *map,
                          struct pgolens_map_function *function)
{
    function->block_count = pgolens_cursor_length(in, BLOCK_BYTES);
    function->blocks =
        pgolens_pool_array(&map->storage, function->block_count, sizeof *function->blocks);
    if (!function->blocks)
        return false;
    if (function->block_count == 1) /* an entry without an exit */
        pgolens_cursor_fail(in);
    struct pgolens_map_block block = {0, function->file, function->line};
    for (uint32_t i = 0; i < function->block_count; i++) {
        uint64_t head = pgolens_cursor_varint(in);
        block.cost = (uint32_t)(head >> 1);
        if (head & 1)
            block.file = pgolens_cursor_index(in, map->file_count);
        block.line = after_step(block.line, pgolens_cursor_varint(in));
        function->blocks[i] = block;
    }
    return true;
}

static bool decode_arcs(struct pgolens_cursor *in, void **pool,
                        struct pgolens_map_function *function)
{
    function->arc_count = pgolens_cursor_length(in, ARC_BYTES);
    function->arcs = pgolens_pool_array(pool, function->arc_count, sizeof *function->arcs);
    if (!function->arcs)
        return false;
    struct pgolens_map_arc arc = {0};
    for (uint32_t i = 0; i < function->arc_count; i++) {
        uint64_t head = pgolens_cursor_varint(in);
        arc.counted = head & 1;
        arc.fake = head & 2;
        arc.source = after_step(arc.source, head >> 2);
        arc.destination = after_step(arc.fake ? 1 : arc.source, pgolens_cursor_varint(in));
        if (arc.source >= function->block_count || arc.destination >= function->block_count)
            pgolens_cursor_fail(in);
        function->arcs[i] = arc;
    }
    return true;
}

static bool decode_sites(struct pgolens_cursor *in, void **pool,
                         struct pgolens_map_function *function)
{
    function->call_count = pgolens_cursor_length(in, 1);
    function->calls = pgolens_pool_array(pool, function->call_count, sizeof *function->calls);
    if (!function->calls)
        return false;
    for (uint32_t i = 0; i < function->call_count; i++)
        function->calls[i] = pgolens_cursor_index(in, function->block_count);
    function->probe_count = pgolens_cursor_length(in, 2);
    function->probes = pgolens_pool_array(pool, function->probe_count, sizeof *function->probes);
    if (!function->probes)
        return false;
    for (uint32_t i = 0; i < function->probe_count; i++) {
        function->probes[i].block = pgolens_cursor_index(in, function->block_count);
        function->probes[i].kind = pgolens_cursor_index(in, PGOLENS_PROBE_CALL + 1);
    }
    return true;
}

static bool decode_function(struct pgolens_cursor *in, struct pgolens_unit_map *map,
                            struct pgolens_map_function *function)
{
    function->name = pgolens_pool_string(&map->storage, pgolens_cursor_string(in));
    function->ident = pgolens_cursor_u32(in);
    function->cfg_checksum = pgolens_cursor_u32(in);
    function->signature = pgolens_cursor_u32(in);
    function->file = pgolens_cursor_index(in, map->file_count);
    function->line = pgolens_cursor_varint32(in);
    function->flags = pgolens_cursor_varint32(in);
    function->size = pgolens_cursor_varint32(in);
    return function->name && decode_blocks(in, map, function) &&
           decode_arcs(in, &map->storage, function) && decode_sites(in, &map->storage, function);
}

static bool decode_map(struct pgolens_cursor *in, struct pgolens_unit_map *map)
{
    map->file_count = pgolens_cursor_length(in, 1);
    map->files = (const char **)pgolens_pool_array(&map->storage, map->file_count, sizeof(char *));
    if (!map->files)
        return false;
    for (uint32_t i = 0; i < map->file_count; i++) {
        map->files[i] = pgolens_pool_string(&map->storage, pgolens_cursor_string(in));
        if (!map->files[i])
            return false;
    }
    map->function_count = pgolens_cursor_length(in, FUNCTION_BYTES);
    map->functions = pgolens_pool_array(&map->storage, map->function_count, sizeof *map->functions);
    if (!map->functions)
        return false;
    for (uint32_t i = 0; i < map->function_count && !in->failed; i++)
        if (!decode_function(in, map, &map->functions[i]))
            return false;
    return true;
}

bool pgolens_map_decode(const unsigned char *bytes, size_t size, struct pgolens_unit_map *map,
                        struct pgolens_error *error)
{
    struct pgolens_cursor in = pgolens_cursor_over(bytes, size);
    *map = (struct pgolens_unit_map){0};
    bool allocated = decode_map(&in, map);
    if (allocated && !in.failed) {
        map->encoded_size = size - in.left;
        return true;
    }
    pgolens_map_free(map);
    return allocated ? pgolens_fail(error, PGOLENS_CAUSE_CORRUPT, "its unit map is damaged")
                     : pgolens_out_of_memory(error);
}

void pgolens_map_free(struct pgolens_unit_map *map)
{
    pgolens_pool_free(&map->storage);
    *map = (struct pgolens_unit_map){0};
}
