/* Reads the command lines of GCC's programs, and adds a phase's flags to a driver's.  Each is a
   list of words that starts with the program and ends with null. */
#ifndef PGOLENS_DRIVE_COMMAND_LINE_H
#define PGOLENS_DRIVE_COMMAND_LINE_H

#include "lib/drive/plan.h"

enum pgolens_job {
    PGOLENS_JOB_NONE,       /* it makes no code of the project's, and needs nothing from us */
    PGOLENS_JOB_PROBE_LINK, /* a build system's test, which may use an instrumented library */
    PGOLENS_JOB_COMPILE,
    PGOLENS_JOB_LINK /* with or without compiling */
};

/* What a driver in DIRECTORY is asked to do. */
enum pgolens_job pgolens_driver_job(const char *const *words, const char *directory);

/* The value of the last -o, or null. */
const char *pgolens_driver_output(const char *const *words);

/* WORDS as PLAN wants them for that JOB.  Our flags come first, so that the user's own prevail, but
   the user's choice of phase and of plugin is dropped.  Null when memory runs out. */
const char **pgolens_driver_words(const char *const *words, enum pgolens_job job,
                                  const struct pgolens_build_plan *plan, const char *plugin,
                                  void **pool);

/* Whether these are the contents of an object, library or program from PGOLENS_PHASE_TRAIN. */
bool pgolens_is_instrumented(const void *file, size_t size);

struct pgolens_compiled_unit {
    const char *source;
    const char *stem; /* its .gcda is this and that suffix */
    const char *dump;
    bool optimised;
};

/* What a compiler proper makes.  False if that is no code, or when memory runs out. */
bool pgolens_compiler_unit(const char *const *words, void **pool,
                           struct pgolens_compiled_unit *unit);

#endif
