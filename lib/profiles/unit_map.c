#include "lib/profiles/map_details.h"

#include <stdlib.h>

#include "lib/support/cursor.h"
#include "lib/support/pool.h"

/* The fewest bytes that an item can take. */
enum { FUNCTION_BYTES = 21, BLOCK_BYTES = 2, ARC_BYTES = 2 };

/* Stands between what version 1 had and the details.  Padding is zero. */
enum { DETAILS_MARK = 2 };

/* What a decoded map's `storage` points to. */
struct map_storage {
    void *pool;
    struct pgolens_map_details *details;
};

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

static bool is_real_arc_of(const struct pgolens_map_function *function, uint32_t arc,
                           uint32_t source)
{
    return arc < function->arc_count && function->arcs[arc].source == source &&
           !function->arcs[arc].fake;
}

/* A block's arcs lie together, with at most one fake arc among those of a branch. */
static bool has_label(const struct pgolens_map_function *function, uint32_t arc)
{
    uint32_t source = function->arcs[arc].source;
    return !function->arcs[arc].fake &&
           (is_real_arc_of(function, arc - 2, source) ||
            is_real_arc_of(function, arc - 1, source) ||
            is_real_arc_of(function, arc + 1, source) || is_real_arc_of(function, arc + 2, source));
}

static void encode_details(struct pgolens_bytes *out, const struct pgolens_map_function *function,
                           const struct pgolens_function_details *details)
{
    pgolens_bytes_u32(out, details->body);
    pgolens_bytes_u32(out, details->guesses);
    pgolens_bytes_varint(out, details->has_musttail);
    for (uint32_t i = 2; i < function->block_count; i++) {
        const struct pgolens_block_print *print = &details->blocks[i];
        const uint8_t bytes[] = {(uint8_t)print->tail, (uint8_t)(print->tail >> 8), print->whole};
        pgolens_bytes_add(out, bytes, print->tail ? 3 : 2);
    }
    for (uint32_t i = 0; i < function->arc_count; i++)
        if (has_label(function, i))
            pgolens_bytes_varint(out, details->arc_labels[i]);
    pgolens_bytes_varint(out, details->value_count);
    for (uint32_t i = 0; i < details->value_count; i++) {
        pgolens_bytes_varint(out, details->values[i].block);
        pgolens_bytes_varint(out, details->values[i].kind);
    }
}

void pgolens_map_append(const struct pgolens_unit_map *map,
                        const struct pgolens_map_details *details, struct pgolens_bytes *out)
{
    pgolens_bytes_varint(out, map->file_count);
    for (uint32_t i = 0; i < map->file_count; i++)
        pgolens_bytes_string(out, map->files[i]);
    pgolens_bytes_varint(out, map->function_count);
    for (uint32_t i = 0; i < map->function_count; i++)
        encode_function(out, &map->functions[i]);
    if (!details)
        return;
    pgolens_bytes_varint(out, DETAILS_MARK);
    pgolens_bytes_string(out, details->flags);
    pgolens_bytes_u64(out, details->source_hash);
    pgolens_bytes_varint(out, details->output_depth);
    for (uint32_t i = 0; i < map->function_count; i++)
        encode_details(out, &map->functions[i], &details->functions[i]);
}

bool pgolens_map_encode(const struct pgolens_unit_map *map, unsigned char **bytes, size_t *size,
                        struct pgolens_error *error)
{
    struct pgolens_bytes out = {0};
    pgolens_map_append(map, NULL, &out);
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
        pgolens_pool_array(pgolens_map_pool(map), function->block_count, sizeof *function->blocks);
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
    function->name = pgolens_pool_string(pgolens_map_pool(map), pgolens_cursor_string(in));
    function->ident = pgolens_cursor_u32(in);
    function->cfg_checksum = pgolens_cursor_u32(in);
    function->signature = pgolens_cursor_u32(in);
    function->file = pgolens_cursor_index(in, map->file_count);
    function->line = pgolens_cursor_varint32(in);
    function->flags = pgolens_cursor_varint32(in);
    function->size = pgolens_cursor_varint32(in);
    return function->name && decode_blocks(in, map, function) &&
           decode_arcs(in, pgolens_map_pool(map), function) &&
           decode_sites(in, pgolens_map_pool(map), function);
}

static bool decode_map(struct pgolens_cursor *in, struct pgolens_unit_map *map)
{
    map->file_count = pgolens_cursor_length(in, 1);
    map->files =
        (const char **)pgolens_pool_array(pgolens_map_pool(map), map->file_count, sizeof(char *));
    if (!map->files)
        return false;
    for (uint32_t i = 0; i < map->file_count; i++) {
        map->files[i] = pgolens_pool_string(pgolens_map_pool(map), pgolens_cursor_string(in));
        if (!map->files[i])
            return false;
    }
    map->function_count = pgolens_cursor_length(in, FUNCTION_BYTES);
    map->functions =
        pgolens_pool_array(pgolens_map_pool(map), map->function_count, sizeof *map->functions);
    if (!map->functions)
        return false;
    for (uint32_t i = 0; i < map->function_count && !in->failed; i++)
        if (!decode_function(in, map, &map->functions[i]))
            return false;
    return true;
}

static uint8_t next_byte(struct pgolens_cursor *in)
{
    struct pgolens_cursor byte = pgolens_cursor_part(in, 1);
    return byte.left ? *byte.next : 0;
}

static bool decode_function_details(struct pgolens_cursor *in, void **pool,
                                    const struct pgolens_map_function *function,
                                    struct pgolens_function_details *details)
{
    details->body = pgolens_cursor_u32(in);
    details->guesses = pgolens_cursor_u32(in);
    details->has_musttail = pgolens_cursor_index(in, 2);
    details->blocks = pgolens_pool_array(pool, function->block_count, sizeof *details->blocks);
    details->arc_labels = pgolens_pool_array(pool, function->arc_count, sizeof(uint32_t));
    if (!details->blocks || !details->arc_labels)
        return false;
    for (uint32_t i = 2; i < function->block_count; i++) {
        struct pgolens_block_print *print = &details->blocks[i];
        print->tail = next_byte(in);
        print->tail |= next_byte(in) << 8;
        print->whole = print->tail ? next_byte(in) : 0;
    }
    for (uint32_t i = 0; i < function->arc_count; i++)
        if (has_label(function, i))
            details->arc_labels[i] = pgolens_cursor_varint32(in);
    details->value_count = pgolens_cursor_length(in, 2);
    details->values = pgolens_pool_array(pool, details->value_count, sizeof *details->values);
    for (uint32_t i = 0; details->values && i < details->value_count; i++) {
        details->values[i].block = pgolens_cursor_index(in, function->block_count);
        details->values[i].kind = pgolens_cursor_index(in, PGOLENS_COUNTER_FIRST_CALL + 1);
    }
    return details->values;
}

static bool decode_details(struct pgolens_cursor *in, struct pgolens_unit_map *map)
{
    struct map_storage *storage = map->storage;
    if (in->left == 0 || *in->next != DETAILS_MARK)
        return true;
    next_byte(in);
    struct pgolens_map_details *details = pgolens_pool_array(&storage->pool, 1, sizeof *details);
    if (!details)
        return false;
    storage->details = details;
    details->flags = pgolens_pool_string(&storage->pool, pgolens_cursor_string(in));
    details->source_hash = pgolens_cursor_u64(in);
    details->output_depth = pgolens_cursor_varint32(in);
    details->functions =
        pgolens_pool_array(&storage->pool, map->function_count, sizeof *details->functions);
    if (!details->flags || !details->functions)
        return false;
    for (uint32_t i = 0; i < map->function_count && !in->failed; i++)
        if (!decode_function_details(in, &storage->pool, &map->functions[i],
                                     &details->functions[i]))
            return false;
    return true;
}

bool pgolens_map_decode(const unsigned char *bytes, size_t size, struct pgolens_unit_map *map,
                        struct pgolens_error *error)
{
    struct pgolens_cursor in = pgolens_cursor_over(bytes, size);
    *map = (struct pgolens_unit_map){.storage = calloc(1, sizeof(struct map_storage))};
    bool allocated = map->storage && decode_map(&in, map) && decode_details(&in, map);
    if (allocated && !in.failed) {
        map->encoded_size = size - in.left;
        return true;
    }
    pgolens_map_free(map);
    return allocated ? pgolens_fail(error, PGOLENS_CAUSE_CORRUPT, "its unit map is damaged")
                     : pgolens_out_of_memory(error);
}

void **pgolens_map_pool(struct pgolens_unit_map *map)
{
    return &((struct map_storage *)map->storage)->pool;
}

const struct pgolens_map_details *pgolens_unit_details(const struct pgolens_unit_map *map)
{
    return map->storage ? ((const struct map_storage *)map->storage)->details : NULL;
}

const struct pgolens_function_details *
pgolens_details_of(const struct pgolens_unit_map *map, const struct pgolens_map_function *function)
{
    const struct pgolens_map_details *details = pgolens_unit_details(map);
    return details ? &details->functions[function - map->functions] : NULL;
}

void pgolens_map_free(struct pgolens_unit_map *map)
{
    if (map->storage)
        pgolens_pool_free(pgolens_map_pool(map));
    free(map->storage);
    *map = (struct pgolens_unit_map){0};
}
