/* What `pgolens summary` shows. */
#ifndef PGOLENS_CLI_SUMMARY_VIEW_H
#define PGOLENS_CLI_SUMMARY_VIEW_H

#include "cli/common/command.h"
#include "lib/summary/hot_split.h"
#include "pgolens/summary.h"

struct asked_cutoff {
    pgolens_percent percent;
    struct pgolens_hot_split split;
};

struct ranked_function {
    double weight; /* its activity's, at hand for sorting */
    const struct pgolens_activity *activity;
    const struct pgolens_digest *unit;
    bool hot_for_gcc, hot_by_default; /* its top count is, by GCC's rule and by the default hot= */
};

/* A summary with the units that it was made from.  The caller fills the first five fields. */
struct summary_view {
    const struct options *options;
    const struct pgolens_summary *summary;
    enum pgolens_weight weight;
    size_t cutoff_count;
    struct asked_cutoff *cutoffs;
    const struct pgolens_digest *leader; /* the unit for which GCC's threshold is highest */
    size_t unmapped_count, function_count;
    struct ranked_function *functions; /* that pass the filters, heaviest first */
    struct pgolens_hot_split hot;      /* at the default of hot= */
    double total;
};

void fill_summary_view(struct summary_view *view, const struct pgolens_digest *units,
                       size_t unit_count);

/* A unit without a map is known only by its profile, unless a dump says more. */
struct pgolens_activity described_activity(const struct ranked_function *function);

double share_of_total(const struct summary_view *view, double part);
struct pgolens_amount amount_hot_for_gcc(const struct summary_view *view);
pgolens_percent percentile_of_function(const struct summary_view *view,
                                       const struct ranked_function *function);

void print_summary_json(const struct summary_view *view);
void print_summary_tables(const struct summary_view *view);

#endif
