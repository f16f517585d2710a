/* The dump: one text file for each unit, for people and for `pgolens` alike.
   Strings are never null; where there is nothing to say they are empty. */
#ifndef PGOLENS_DUMP_DUMP_H
#define PGOLENS_DUMP_DUMP_H

#include <stddef.h>
#include <stdint.h>

#include "lib/dump/records.h"
#include "pgolens/error.h"

#define PGOLENS_DUMP_SUFFIX ".pgolens"

struct pgolens_place {
    const char *file;
    uint32_t line;
};

enum { PGOLENS_ENTRY_BLOCK = 0, PGOLENS_EXIT_BLOCK = 1 };

/* Frequencies are executions for each entry to the function.  A branch has the place of its test.
 */
struct pgolens_dump_block {
    uint32_t index;
    double guessed, feedback;
    int64_t count;
    uint32_t cost; /* GCC's estimate of its time */
    uint32_t loop; /* number of its innermost loop; 0 outside any */
    struct pgolens_place place;
};

/* Every real edge is listed.  A branch is a block with more than one. */
struct pgolens_dump_edge {
    uint32_t source, destination;
    double guessed; /* probability, 0 to 1 */
    int64_t count;
    bool abnormal; /* taken by an exception, a longjmp or a computed goto */
};

struct pgolens_dump_loop {
    uint32_t number, parent; /* parent 0: outermost */
    uint32_t header;
    struct pgolens_place place;
};

/* One predictor's vote: the edge from SOURCE to DESTINATION is taken with PROBABILITY. */
struct pgolens_dump_heuristic {
    uint32_t source, destination;
    const char *name; /* as in GCC's predict.def, such as "loop exit" */
    double probability;
};

enum pgolens_profile_state {
    PGOLENS_PROFILE_RAN,
    PGOLENS_PROFILE_NEVER_RAN,
    PGOLENS_PROFILE_MISMATCHED, /* the control flow has changed since training */
    PGOLENS_PROFILE_MISSING     /* the profile does not have this function */
};

/* Only a function that ran has blocks, edges, loops and heuristics. */
struct pgolens_dump_function {
    const char *name, *assembler_name;
    struct pgolens_place place;
    enum pgolens_profile_state state;
    bool moved;     /* its line or file name has changed since training, but the counts fit */
    bool inferred;  /* it ran, and has changed since, so its counts were inferred */
    double matched; /* if so: the share of its old execution that lay in blocks still there */
    const char *trained_as; /* its symbol in training, if it was renamed or moved to this unit */
    uint64_t trained_in;    /* if so: the key of the unit that had it */
    uint32_t ident;         /* as the profile has it, if it does */
    size_t block_count, edge_count, loop_count, heuristic_count;
    struct pgolens_dump_block *blocks; /* by falling feedback; the writer keeps their order */
    struct pgolens_dump_edge *edges;
    struct pgolens_dump_loop *loops;
    struct pgolens_dump_heuristic *heuristics;
};

struct pgolens_dump_target {
    const char *name; /* assembler name, or a description such as "(uninstrumented code)" */
    uint64_t count;
    bool promoted;
    const char *outcome; /* "inlined" or "direct" if promoted, else why not */
};

/* A named number behind a decision.  Names are lower case with underscores; rates run from 0 to 1,
   but `percentile` from 0 to 100. */
struct pgolens_figure {
    const char *name;
    double value;
};

/* records.h has the words for KIND and ACTION. */
struct pgolens_decision {
    const char *kind, *action, *reason;
    const char *function; /* assembler name */
    struct pgolens_place place;
    uint64_t count;
    bool undone; /* GCC later reversed it; the reason says so too */
    size_t figure_count, target_count;
    struct pgolens_figure *figures;
    struct pgolens_dump_target *targets;
};

/* A cutoff in force: "hot", "cold", "icp-cutoff" and so on. */
struct pgolens_dump_cutoff {
    const char *name;
    uint32_t percent;   /* a pgolens_percent */
    uint64_t min_count; /* UINT64_MAX where it selects nothing */
};

/* A function that ran in training, and whose counts were inferred, or could not be used. */
struct pgolens_dump_stale {
    const char *assembler_name; /* in training */
    bool lost;
    double share; /* of the execution in the unit's profile */
};

/* How the execution in the unit's profile was used.  All is zero or empty without a unit map. */
struct pgolens_dump_staleness {
    double weight;                     /* block counts times their costs, added up */
    double exact, inferred, lost;      /* shares of that, from 0 to 1 */
    const char *trained_flags, *flags; /* those that matter; empty unless they differ */
    bool source_known, source_changed; /* whether the map has its hash; whether that differs */
    size_t function_count;
    struct pgolens_dump_stale *functions; /* by falling share */
};

enum pgolens_stage {
    PGOLENS_STAGE_COMPILE,     /* a whole compile */
    PGOLENS_STAGE_LTO_COMPILE, /* with -flto: a link that has the plugin writes the rest */
    PGOLENS_STAGE_LTO_LINK     /* decisions alone, from one lto1 process */
};

struct pgolens_dump {
    enum pgolens_stage stage;
    const char *source, *directory; /* the unit's source, and the compiler's working directory */
    const char *compiler;           /* its version, such as "12.2.0" */
    const char *profile;            /* where GCC looked for the unit's profile */
    bool profile_found;
    const char *packed; /* the file of profile=; the unit's profile is then named as if within it */
    struct pgolens_dump_staleness staleness;
    bool partial_training;      /* -fprofile-partial-training: code that never ran is not cold */
    uint64_t unit;              /* the profile's key (unit.h), or 0 */
    const char *root, *summary; /* the tree or the summary file that was used */
    uint64_t gcc_threshold, hot_threshold; /* GCC's own least hot count, and the one in force */
    size_t cutoff_count, note_count, linked_count, function_count, decision_count;
    struct pgolens_dump_cutoff *cutoffs;
    const char **notes; /* what was missing or left out, in words */
    uint64_t *linked;   /* at PGOLENS_STAGE_LTO_LINK: keys of the units that it saw */
    struct pgolens_dump_function *functions;
    struct pgolens_decision *decisions;
    void *storage; /* owned by a dump that was read; null in one that the caller put together */
};

/* Replaces PATH with DUMP.  A decision is written below its function, if DUMP has that. */
bool pgolens_dump_write(const char *path, const struct pgolens_dump *dump,
                        struct pgolens_error *error);

/* Gives what that would write, in a buffer for the caller to free. */
bool pgolens_dump_format(const struct pgolens_dump *dump, char **text, size_t *size,
                         struct pgolens_error *error);

/* A dump that was read has its decisions in the order of the file.  A failure leaves nothing to
   free. */
bool pgolens_dump_parse(const char *text, size_t size, struct pgolens_dump *dump,
                        struct pgolens_error *error);
bool pgolens_dump_read(const char *path, struct pgolens_dump *dump, struct pgolens_error *error);
void pgolens_dump_free(struct pgolens_dump *dump);

#endif
