/* A packed profile seen as a folder, so that whatever reads a tree reads it too.  The unit of
   src/x.c in app.pgo is app.pgo/src/x.c.gcda, and its second variant app.pgo/src/x.c~2.gcda. */
#ifndef PGOLENS_PACK_MEMBERS_H
#define PGOLENS_PACK_MEMBERS_H

#include "lib/pack/read.h"
#include "lib/support/tree.h"

/* The path of ENTRY in the pack at PATH.  Null when memory runs out. */
char *pgolens_member_path(void **pool, const char *path, const struct pgolens_pack_entry *entry);

/* As pgolens_tree_list, but ROOT may also be a packed profile, all of which is then checked. */
bool pgolens_profiles_list(const char *root, const struct pgolens_walk *walk,
                           struct pgolens_tree *tree, struct pgolens_error *error);

/* As pgolens_load, but PATH may also lead into a packed profile. */
bool pgolens_profile_load(const char *path, struct pgolens_bytes *contents,
                          struct pgolens_error *error);

#endif
