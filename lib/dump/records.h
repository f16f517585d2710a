/* The kinds of decision, and the actions that they end in.  Dumps and JSON spell them as words, and
   a reader passes on a word that it does not know. */
#ifndef PGOLENS_DUMP_RECORDS_H
#define PGOLENS_DUMP_RECORDS_H

#include <stdbool.h>

enum pgolens_record_kind {
    PGOLENS_KIND_CALL,
    PGOLENS_KIND_SELECT,
    PGOLENS_KIND_CONTEXT,
    PGOLENS_KIND_INLINE,
    PGOLENS_KIND_JOIN,
    PGOLENS_KIND_TRIM,
    PGOLENS_KIND_LAYOUT,
    PGOLENS_KIND_VARIANT,
    PGOLENS_KIND_LOOP,
    PGOLENS_KIND_SKIP,
    PGOLENS_KIND_SWITCH,
    PGOLENS_KIND_COPY,
    PGOLENS_KIND_GOTO,
    PGOLENS_KIND_UNKNOWN /* a later release's; also the number of those above */
};

enum pgolens_action {
    PGOLENS_ACTION_PROMOTED,
    PGOLENS_ACTION_SELECT,
    PGOLENS_ACTION_BRANCH,
    PGOLENS_ACTION_CLONED,
    PGOLENS_ACTION_INLINED,
    PGOLENS_ACTION_JOINED,
    PGOLENS_ACTION_TRIMMED,
    PGOLENS_ACTION_RECOUNTED,
    PGOLENS_ACTION_ALIGNED,
    PGOLENS_ACTION_UNPROFILED,
    PGOLENS_ACTION_COLD,
    PGOLENS_ACTION_MERGED,
    PGOLENS_ACTION_PEELED,
    PGOLENS_ACTION_ORDERED,
    PGOLENS_ACTION_CALLED,
    PGOLENS_ACTION_BOUND, /* no longer taken, but stored dumps have it */
    PGOLENS_ACTION_LEFT,
    PGOLENS_ACTION_UNKNOWN /* likewise */
};

struct pgolens_kind_row {
    const char *word, *meaning;
    bool is_routine; /* nearly every hot function has one, so it is listed after the others */
};

struct pgolens_action_row {
    const char *word, *meaning;
    bool changes_code;
};

/* Indexed by the enums, UNKNOWN included, whose word is null. */
extern const struct pgolens_kind_row pgolens_kinds[];
extern const struct pgolens_action_row pgolens_actions[];

enum pgolens_record_kind pgolens_kind_named(const char *word);
enum pgolens_action pgolens_action_named(const char *word);

#endif
