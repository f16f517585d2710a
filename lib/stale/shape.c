#include "lib/stale/shape.h"

#include <stdlib.h>

#include "lib/support/hash.h"
#include "lib/support/pool.h"

static void append(struct pgolens_arc_list *list, uint32_t arc, bool fake)
{
    list->items[list->count++] = arc;
    list->real_count += !fake;
}

static void give_room(struct pgolens_arc_list *list, uint32_t **room)
{
    list->items = *room;
    *room += list->count;
    list->count = 0;
}

/* ROOM holds two numbers for each arc. */
static void list_arcs(struct pgolens_shape *shape, uint32_t *room)
{
    for (uint32_t i = 0; i < shape->arc_count; i++) {
        shape->out[shape->arcs[i].source].count++;
        shape->in[shape->arcs[i].destination].count++;
    }
    for (uint32_t block = 0; block < shape->block_count; block++) {
        give_room(&shape->out[block], &room);
        give_room(&shape->in[block], &room);
    }
    for (int fake = 0; fake < 2; fake++)
        for (uint32_t i = 0; i < shape->arc_count; i++)
            if (shape->arcs[i].fake == fake) {
                append(&shape->out[shape->arcs[i].source], i, fake);
                append(&shape->in[shape->arcs[i].destination], i, fake);
            }
}

static int by_label(const void *left, const void *right, void *labels)
{
    uint32_t a = *(const uint32_t *)left, b = *(const uint32_t *)right;
    uint64_t x = (uint64_t)((uint32_t *)labels)[a] << 32 | a;
    uint64_t y = (uint64_t)((uint32_t *)labels)[b] << 32 | b;
    return (x > y) - (x < y);
}

static void label_branch(struct pgolens_shape *shape, const struct pgolens_arc_list *out,
                         const struct pgolens_function_details *details)
{
    for (uint32_t i = 0; i < out->real_count; i++)
        shape->labels[out->items[i]] =
            details ? details->arc_labels[out->items[i]] : PGOLENS_ARC_TRUE + i;
    qsort_r(out->items, out->real_count, sizeof *out->items, by_label, shape->labels);
}

static struct pgolens_block_print print_by_cost(const struct pgolens_map_function *function,
                                                const struct pgolens_arc_list *out, uint32_t block)
{
    const struct pgolens_map_block *own = &function->blocks[block];
    if (own->cost == 0)
        return (struct pgolens_block_print){0};
    uint64_t tail = pgolens_hash_number(own->cost, (uint64_t)out->real_count << 32 | out->count);
    return (struct pgolens_block_print){(uint16_t)(tail % UINT16_MAX + 1),
                                        (uint8_t)(own->line - own[-1].line)};
}

bool pgolens_shape_make(const struct pgolens_map_function *function,
                        const struct pgolens_function_details *details, void **pool,
                        struct pgolens_shape *shape)
{
    uint32_t blocks = function->block_count, arcs = function->arc_count;
    *shape =
        (struct pgolens_shape){.block_count = blocks,
                               .arc_count = arcs,
                               .arcs = function->arcs,
                               .labels = pgolens_pool_array(pool, arcs, sizeof *shape->labels),
                               .prints = pgolens_pool_array(pool, blocks, sizeof *shape->prints),
                               .in = pgolens_pool_array(pool, blocks, sizeof *shape->in),
                               .out = pgolens_pool_array(pool, blocks, sizeof *shape->out)};
    uint32_t *room = pgolens_pool_array(pool, arcs, 2 * sizeof *room);
    if (!shape->labels || !shape->prints || !shape->in || !shape->out || !room)
        return false;
    list_arcs(shape, room);
    for (uint32_t block = PGOLENS_SHAPE_FIRST_BLOCK; block < blocks; block++) {
        if (shape->out[block].real_count > 1)
            label_branch(shape, &shape->out[block], details);
        shape->prints[block] =
            details ? details->blocks[block] : print_by_cost(function, &shape->out[block], block);
    }
    return true;
}

uint32_t pgolens_shape_arc(const struct pgolens_shape *shape, uint32_t block, uint32_t label)
{
    const struct pgolens_arc_list *out = &shape->out[block];
    uint32_t low = 0, high = out->real_count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (shape->labels[out->items[middle]] < label)
            low = middle + 1;
        else
            high = middle;
    }
    return low < out->real_count && shape->labels[out->items[low]] == label ? out->items[low]
                                                                            : PGOLENS_NONE;
}
