/* Collects the unit's dump, and writes it when the compiler finishes. */
#ifndef PGOLENS_PLUGIN_EXPLAIN_DUMP_H
#define PGOLENS_PLUGIN_EXPLAIN_DUMP_H

#include "plugin/gcc/headers.h"
#include "plugin/library.h"

namespace pgolens
{

struct dumped_function {
    pgolens_dump_function head{}; /* its arrays are filled from those below */
    std::vector<pgolens_dump_block> blocks;
    std::vector<pgolens_dump_edge> edges;
    std::vector<pgolens_dump_loop> loops;
    std::vector<pgolens_dump_heuristic> heuristics;
};

/* COUNT as people are shown it, where GCC holds SCALE counts for each sample. */
inline uint64_t in_samples(uint64_t count, uint64_t scale)
{
    return count == PGOLENS_NO_COUNT ? count : (count + scale / 2) / scale;
}

/* The dump's single values; its strings must live to the end. */
pgolens_dump &dump_header();

void dump_cutoff(pgolens_dump_cutoff cutoff);
void dump_note(const std::string &text);
void dump_linked_unit(uint64_t unit, bool wants_dump);

/* Adds FUNCTION, with no rows yet.  The result stays in place. */
dumped_function &dump_new_function(tree function);

void write_dump();

} // namespace pgolens

#endif
