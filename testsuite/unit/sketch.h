/* Functions for the tests of the guess analysis, drawn as lists of edges. */
#ifndef SKETCH_H
#define SKETCH_H

#include "lib/dump/dump.h"

#define EDGE(source, destination, guessed, count)                                                  \
    {                                                                                              \
        source, destination, guessed, count, false                                                 \
    }

/* The function that has these edges, in POOL.  Block N lies on line 10 N of f.c and costs 1.  Its
   count and its guessed frequency follow from the edges. */
struct pgolens_dump_function sketch(void **pool, const struct pgolens_dump_edge *edges,
                                    size_t edge_count);

#define SKETCH(pool, ...)                                                                          \
    sketch(pool, (const struct pgolens_dump_edge[]){__VA_ARGS__},                                  \
           sizeof((const struct pgolens_dump_edge[]){__VA_ARGS__}) /                               \
               sizeof(struct pgolens_dump_edge))

#endif
