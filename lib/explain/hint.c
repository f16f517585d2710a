#include "lib/explain/hint.h"

/* After a short run everything is hot, but a few executions prove nothing. */
enum { LEAST_EXECUTIONS = 100 };

/* A promise of 55% that comes out at 48% is not worth a warning. */
static const double least_error = 0.2;

double pgolens_hint_measured(const struct pgolens_hint *hint)
{
    return hint->taken < hint->reached ? (double)hint->taken / (double)hint->reached : 1;
}

bool pgolens_hint_contradicted(const struct pgolens_hint *hint, uint64_t hot_count)
{
    if (hint->reached < hot_count || hint->reached < LEAST_EXECUTIONS)
        return false;
    double measured = pgolens_hint_measured(hint);
    /* The commonest case of a switch may have far less than half. */
    if (hint->promised > 0.5)
        return measured <= 1.0 / hint->ways && hint->promised - measured >= least_error;
    return measured >= 0.5 && measured - hint->promised >= least_error;
}
