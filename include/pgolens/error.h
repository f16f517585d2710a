/* How the library reports failure.  It never prints and never exits. */
#ifndef PGOLENS_ERROR_H
#define PGOLENS_ERROR_H

#include <stdbool.h>

enum pgolens_cause {
    PGOLENS_CAUSE_SYSTEM,    /* a system call or an allocation failed */
    PGOLENS_CAUSE_MISSING,   /* no such file */
    PGOLENS_CAUSE_FOREIGN,   /* not this kind of file at all */
    PGOLENS_CAUSE_VERSION,   /* from a GCC or a pgolens that this one does not read */
    PGOLENS_CAUSE_TRUNCATED, /* cut short, or empty */
    PGOLENS_CAUSE_CORRUPT,   /* whole, but its contents cannot be right */
    PGOLENS_CAUSE_LIMIT      /* past a limit that docs/formats.md states */
};

struct pgolens_error {
    enum pgolens_cause cause;
    char message[256]; /* the cause in words; the caller knows which file, and names it */
};

/* Fills ERROR and returns false, so that a caller can `return pgolens_fail(...)`. */
bool pgolens_fail(struct pgolens_error *error, enum pgolens_cause cause, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

#endif
