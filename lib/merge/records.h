/* Our own records in a .gcda, each of which holds a table of bytes in its `ior` counters. */
#ifndef PGOLENS_MERGE_RECORDS_H
#define PGOLENS_MERGE_RECORDS_H

#include "lib/contexts/table.h"
#include "pgolens/gcda.h"

/* Null if GCDA has none with that IDENT. */
struct pgolens_gcda_function *pgolens_record_of(const struct pgolens_gcda *gcda, uint32_t ident);

/* Gives RECORD another TABLE, and its checksum.  False when memory runs out. */
bool pgolens_record_set_table(struct pgolens_gcda_function *record,
                              const struct pgolens_bytes *table, void **pool);

/* The table of GCDA's contexts, in POOL.  *COUNT is 0 if it has none, or none that can be read. */
struct pgolens_context_entry *pgolens_context_entries(const struct pgolens_gcda *gcda, void **pool,
                                                      size_t *count);

#endif
