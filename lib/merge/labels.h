/* Some numbers in a profile depend on where it was trained: the idents of static functions, and
   what is derived from those or from paths.  Before two trees can be added up, those of one are
   translated into the other's. */
#ifndef PGOLENS_MERGE_LABELS_H
#define PGOLENS_MERGE_LABELS_H

#include "lib/merge/copy.h"
#include "lib/support/number_set.h"

/* For one tree.  Each set relates old numbers to new.  Starts as {0}. */
struct pgolens_labels {
    struct pgolens_set idents, context_keys, modules, processes;
    bool moves_idents; /* some ident changes */
};

/* Makes the labels of each input from what its COPIES plan.  If CANONICAL, copies that are to have
   one map count as one unit of a module, and a process is named by its modules alone.  False when
   memory runs out; free LABELS either way. */
bool pgolens_labels_make(struct pgolens_copy *const *copies, size_t count, bool canonical,
                         struct pgolens_labels *labels, size_t input_count);
void pgolens_labels_free(struct pgolens_labels *labels, size_t input_count);

/* What NUMBER becomes: the lowest, if it has several translations, and itself if it has none. */
uint32_t pgolens_translate(const struct pgolens_set *labels, uint32_t number);

#endif
