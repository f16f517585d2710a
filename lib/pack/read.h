/* Reads a packed profile, a part at a time. */
#ifndef PGOLENS_PACK_READ_H
#define PGOLENS_PACK_READ_H

#include <limits.h>

#include "lib/pack/pages.h"
#include "pgolens/unit.h"

struct pgolens_pack {
    uint32_t gcc_version; /* as a .gcda has it */
    uint64_t hash;        /* of all that it holds */
    uint32_t unit_count, symbol_count;
    uint32_t summary_offset, summary_size;
    struct pgolens_pages pages;
};

struct pgolens_pack_entry {
    char source[PATH_MAX]; /* relative, and without ".." */
    uint32_t variant;      /* from 1, among the units of that source */
    uint32_t offset, size;
};

/* Whether the file at PATH starts as a packed profile does, sound or not. */
bool pgolens_is_pack(const char *path);

/* Checks the file's size and its first page.  A failure leaves nothing to close. */
bool pgolens_pack_open(const char *path, struct pgolens_pack *pack, struct pgolens_error *error);
void pgolens_pack_close(struct pgolens_pack *pack);

/* Checks every page. */
bool pgolens_pack_verify(struct pgolens_pack *pack, struct pgolens_error *error);

bool pgolens_pack_read_entry(struct pgolens_pack *pack, uint32_t number,
                             struct pgolens_pack_entry *entry, struct pgolens_error *error);

/* Gives the number of the first unit that does not sort before SOURCE; if BY_NAME, the first whose
   file's name, without its folders, does not. */
bool pgolens_pack_seek(struct pgolens_pack *pack, const char *source, bool by_name,
                       uint32_t *number, struct pgolens_error *error);

/* These two fill OUT, which the caller frees: with the unit as a .gcda, and with the summary. */
bool pgolens_pack_gcda(struct pgolens_pack *pack, const struct pgolens_pack_entry *entry,
                       struct pgolens_bytes *out, struct pgolens_error *error);
bool pgolens_pack_summary(struct pgolens_pack *pack, struct pgolens_bytes *out,
                          struct pgolens_error *error);

/* Such a unit always has a map. */
bool pgolens_pack_unit(struct pgolens_pack *pack, const struct pgolens_pack_entry *entry,
                       struct pgolens_unit *unit, struct pgolens_error *error);

/* Gives the units that have a function which ran under KEY.  *COUNT is the room in UNITS, and
   becomes their number, or 0 if there are more than that. */
bool pgolens_pack_lookup(struct pgolens_pack *pack, uint32_t key, uint32_t *units, size_t *count,
                         struct pgolens_error *error);

#endif
