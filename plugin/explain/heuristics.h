/* Which of GCC's predictors voted on each branch. */
#ifndef PGOLENS_PLUGIN_EXPLAIN_HEURISTICS_H
#define PGOLENS_PLUGIN_EXPLAIN_HEURISTICS_H

#include "plugin/gcc/headers.h"

namespace pgolens
{

struct vote {
    br_predictor predictor;
    double probability; /* that the edge is taken */
};

/* Starts to listen.  GCC discards the votes as soon as it has combined them. */
void listen_to_predictors();

/* The votes on an edge of cfun. */
std::vector<vote> votes_on(edge predicted);

} // namespace pgolens

#endif
