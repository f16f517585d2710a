/* What the compilers of a build did.  Each appends its records to one file, with one write. */
#ifndef PGOLENS_DRIVE_JOURNAL_H
#define PGOLENS_DRIVE_JOURNAL_H

#include "lib/drive/command_line.h"

#define PGOLENS_JOURNAL_NAME "journal"

enum pgolens_event_kind {
    PGOLENS_EVENT_UNIT,      /* PATH is its source */
    PGOLENS_EVENT_LINK,      /* PATH is its output */
    PGOLENS_EVENT_CLANG,     /* PATH is the compiler */
    PGOLENS_EVENT_NO_PLUGIN, /* likewise */
    PGOLENS_EVENT_KINDS
};

struct pgolens_event {
    enum pgolens_event_kind kind;
    const char *directory; /* the compiler's */
    const char *path;
    const char *stem, *dump; /* of a unit, as in command_line.h; else null or "" */
    bool optimised;
};

struct pgolens_journal {
    size_t count;
    struct pgolens_event *events;
    size_t counts[PGOLENS_EVENT_KINDS];
};

void pgolens_event_write(const struct pgolens_event *event, struct pgolens_bytes *out);

/* Makes every path absolute, in POOL.  A record that was cut short ends the journal.  False when
   memory runs out. */
bool pgolens_journal_read(const struct pgolens_bytes *file, void **pool,
                          struct pgolens_journal *journal);

/* The file that EVENT, a unit or a link, wrote, or one beside it. */
const char *pgolens_event_output(const struct pgolens_event *event);

/* Whether PATH is FOLDER or lies below it. */
bool pgolens_lies_in(const char *path, const char *folder);

struct pgolens_folders {
    size_t count;
    const char **paths;
};

/* The folders that the build wrote to, less those that lie in another.  Only those count that lie
   in HERE or in their compiler's directory: /tmp is not the build's for holding one output.  False
   when memory runs out. */
bool pgolens_build_folders(const struct pgolens_journal *journal, const char *here, void **pool,
                           struct pgolens_folders *folders);

#endif
