/* Rewrites one profile with the labels of its tree. */
#ifndef PGOLENS_MERGE_RELABEL_H
#define PGOLENS_MERGE_RELABEL_H

#include "lib/merge/labels.h"

struct pgolens_relabelling {
    const struct pgolens_labels *labels; /* by input */
    bool contexts; /* also those; it gives each context a new id, so do it to all copies or none */
    /* May be null.  Gives another name to a FILE of COPY, or null when memory runs out. */
    const char *(*rename)(void *context, const struct pgolens_copy *copy, const char *file,
                          void **pool);
    void *context;
};

/* Changes UNIT, which was read from COPY, in place: its map gets the new idents and file names, and
   the record holds that map.  This is all that needs no labels.  False when memory runs out. */
bool pgolens_relabel_map(const struct pgolens_relabelling *how, const struct pgolens_copy *copy,
                         struct pgolens_unit *unit);

/* That, and all of its counters.  Only its `gcda` is of use afterwards. */
bool pgolens_relabel(const struct pgolens_relabelling *how, const struct pgolens_copy *copy,
                     struct pgolens_unit *unit);

#endif
