/* The record of every decision, taken or refused, for the dump and for -fopt-info. */
#ifndef PGOLENS_PLUGIN_EXPLAIN_DECISIONS_H
#define PGOLENS_PLUGIN_EXPLAIN_DECISIONS_H

#include "plugin/gcc/headers.h"
#include "plugin/library.h"

namespace pgolens
{

/* Its `const char *` are literals, or come from kept(). */
struct decision {
    pgolens_record_kind kind;
    const char *function;
    location_t location;
    pgolens_place place;         /* Fortran frees its file names before the dump is written */
    uint64_t count, count_scale; /* as in its function's plan */
    pgolens_action action = PGOLENS_ACTION_LEFT;
    std::string reason{};
    bool undone = false;
    std::vector<pgolens_figure> figures{};
    std::vector<pgolens_dump_target> targets{};
};

/* Starts a record, which stays in place, so that a later pass can say what came of it.  It becomes
   a remark when the next of our passes ends. */
decision &record_decision(pgolens_record_kind kind, tree function, location_t location,
                          uint64_t count);

/* The same, for what was done to cfun as a whole. */
decision &record_for_function(pgolens_record_kind kind, pgolens_action action, const char *reason,
                              uint64_t count);

/* Marks RECORD as reversed by GCC, and remarks on it again. */
void record_undone(decision &record, const char *how);

void announce_decisions();

std::deque<decision> &all_decisions();

} // namespace pgolens

#endif
