/* Reads what stock GCC 12 to 16 writes under -fdump-ipa-profile, as if it were a dump of ours.
   From GCC 13 the rows need `-details`.  In any version that adds the heuristics, and
   `-details-lineno` the places; a block with none has line 0 of the unit's source. */
#ifndef PGOLENS_DUMP_STOCK_DUMP_H
#define PGOLENS_DUMP_STOCK_DUMP_H

#include "lib/dump/dump.h"

#define PGOLENS_STOCK_DUMP_PATTERN "?*.[0-9][0-9][0-9]i.profile"
#define PGOLENS_STOCK_SUFFIX_LENGTH (sizeof ".000i.profile" - 1)
#define PGOLENS_STOCK_DUMP_FLAG "-fdump-ipa-profile-details-lineno"

/* SOURCE names the unit, which the text does not.  Free the result with pgolens_dump_free. */
bool pgolens_stock_dump_parse(const char *text, size_t size, const char *source,
                              struct pgolens_dump *dump, struct pgolens_error *error);
bool pgolens_stock_dump_read(const char *path, struct pgolens_dump *dump,
                             struct pgolens_error *error);

#endif
