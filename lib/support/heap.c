#include "lib/support/heap.h"

void pgolens_heap_push(struct pgolens_heap *heap, struct pgolens_heap_item item)
{
    size_t at = heap->size++;
    for (; at > 0 && heap->items[(at - 1) / 2].key > item.key; at = (at - 1) / 2)
        heap->items[at] = heap->items[(at - 1) / 2];
    heap->items[at] = item;
}

struct pgolens_heap_item pgolens_heap_pop(struct pgolens_heap *heap)
{
    struct pgolens_heap_item *items = heap->items, least = items[0], last = items[--heap->size];
    size_t at = 0;
    for (size_t child = 1; child < heap->size; at = child, child = 2 * at + 1) {
        child += child + 1 < heap->size && items[child + 1].key < items[child].key;
        if (items[child].key >= last.key)
            break;
        items[at] = items[child];
    }
    items[at] = last;
    return least;
}
