#include "lib/check/gate.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static void soften(struct pgolens_audit *audit)
{
    struct pgolens_notices *problems = &audit->problems;
    size_t kept = 0;
    for (size_t i = 0; i < problems->count; i++)
        if (pgolens_findings[problems->items[i].kind].costs_only_use)
            pgolens_audit_note(audit, &audit->remarks, problems->items[i]);
        else
            problems->items[kept++] = problems->items[i];
    problems->count = kept;
    pgolens_notices_sort(&audit->remarks);
}

static const char *shortfall(struct pgolens_audit *audit, pgolens_percent least)
{
    char used[PGOLENS_PERCENT_TEXT_SIZE], wanted[PGOLENS_PERCENT_TEXT_SIZE];
    if (audit->dump_count == 0)
        return "no dump tells what the build used: compile with -fprofile-use "
               "-fplugin-arg-pgolens-dump, and under ccache, which serves objects without their "
               "dumps, with CCACHE_RECACHE=1";
    double parts = pgolens_audit_used_share(audit) * PGOLENS_PERCENT_ALL;
    return PGOLENS_AUDIT_TEXT(audit, "the build used %s%% of the execution, and must use %s%%",
                              pgolens_percent_format((pgolens_percent)parts, used),
                              pgolens_percent_format(least, wanted));
}

void pgolens_audit_demand(struct pgolens_audit *audit, pgolens_percent least, const char *path)
{
    /* The weights were added up in another order than their total. */
    const double rounding = 1e-6;
    if (pgolens_audit_used_share(audit) * PGOLENS_PERCENT_ALL + rounding >= least) {
        soften(audit);
        return;
    }
    pgolens_audit_problem(audit, PGOLENS_FINDING_MIN_USED, path, shortfall(audit, least));
    pgolens_notices_sort(&audit->problems);
}

bool pgolens_audit_is_mostly_used(const struct pgolens_audit *audit)
{
    for (size_t i = 0; i < audit->problems.count; i++)
        if (!pgolens_findings[audit->problems.items[i].kind].costs_only_use)
            return false;
    return pgolens_audit_used_share(audit) * 100 >= PGOLENS_USUAL_MIN_USED;
}

static double urgency(const struct pgolens_notice *notice)
{
    if (notice->kind == PGOLENS_FINDING_MIN_USED)
        return 3;
    return isnan(notice->share) ? 2 : notice->share;
}

static int by_urgency(const void *left, const void *right)
{
    const struct pgolens_notice *a = left, *b = right;
    if (urgency(a) != urgency(b))
        return urgency(a) < urgency(b) ? 1 : -1;
    if (a->size != b->size)
        return a->size < b->size ? 1 : -1;
    if (a->kind != b->kind)
        return a->kind < b->kind ? -1 : 1;
    int order = strcmp(a->file, b->file);
    if (order == 0 && a->line != b->line)
        return a->line < b->line ? -1 : 1;
    return order ? order : strcmp(a->function, b->function);
}

void pgolens_notices_sort(struct pgolens_notices *list)
{
    if (list->count > 1)
        qsort(list->items, list->count, sizeof *list->items, by_urgency);
}

struct pgolens_total pgolens_notices_total(const struct pgolens_notices *list,
                                           enum pgolens_finding kind)
{
    struct pgolens_total total = {0};
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i].kind == kind) {
            total.count++;
            total.share += list->items[i].share;
        }
    total.share = total.share > 1 ? 1 : total.share;
    return total;
}
