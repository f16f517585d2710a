/* A priority queue in an array that its user provides. */
#ifndef PGOLENS_SUPPORT_HEAP_H
#define PGOLENS_SUPPORT_HEAP_H

#include <stddef.h>
#include <stdint.h>

struct pgolens_heap_item {
    uint64_t key;
    uint32_t value;
};

struct pgolens_heap {
    struct pgolens_heap_item *items;
    size_t size;
};

/* The array must have room for one more. */
void pgolens_heap_push(struct pgolens_heap *heap, struct pgolens_heap_item item);

/* Takes the item with the least key.  There must be one. */
struct pgolens_heap_item pgolens_heap_pop(struct pgolens_heap *heap);

#endif
