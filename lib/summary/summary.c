/* The questions that a summary answers. */
#include "pgolens/summary.h"

#include <string.h>

#include "lib/summary/curve.h"
#include "lib/summary/format.h"
#include "pgolens/unit_map.h"

struct rows {
    uint32_t first, end;
};

/* Keeps a range that the file gave within its table. */
static struct rows rows_within(const struct pgolens_summary *summary, enum pgolens_table table,
                               uint64_t first, uint32_t count)
{
    if (first + count > pgolens_summary_rows(summary, table))
        return (struct rows){0, 0};
    return (struct rows){(uint32_t)first, (uint32_t)first + count};
}

static uint64_t first_column(const struct pgolens_summary *summary, enum pgolens_table table,
                             uint32_t row)
{
    struct pgolens_cursor in = pgolens_summary_row(summary, table, row);
    return table == PGOLENS_TABLE_UNITS ? pgolens_cursor_u64(&in) : pgolens_cursor_u32(&in);
}

/* The rows of a sorted TABLE that start with VALUE. */
static struct rows rows_of(const struct pgolens_summary *summary, enum pgolens_table table,
                           uint64_t value)
{
    uint32_t count = pgolens_summary_rows(summary, table), low = 0, high = count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (first_column(summary, table, middle) < value)
            low = middle + 1;
        else
            high = middle;
    }
    while (high < count && first_column(summary, table, high) == value)
        high++;
    return (struct rows){low, high};
}

enum bond { MODULES, PROGRAMS };

struct cohort {
    struct rows links[2]; /* by bond */
    struct pgolens_coverage coverage;
};

static struct cohort cohort_of(const struct pgolens_summary *summary, uint32_t unit_row)
{
    struct pgolens_cursor in = pgolens_summary_row(summary, PGOLENS_TABLE_UNITS, unit_row);
    pgolens_cursor_u64(&in);
    in = pgolens_summary_row(summary, PGOLENS_TABLE_COHORTS, pgolens_cursor_u32(&in));
    uint64_t first = pgolens_cursor_u32(&in);
    uint32_t modules = pgolens_cursor_u32(&in), programs = pgolens_cursor_u32(&in);
    uint32_t flags = pgolens_cursor_u32(&in), linked_units = pgolens_cursor_u32(&in);
    return (struct cohort){
        {rows_within(summary, PGOLENS_TABLE_LINKS, first, modules),
         rows_within(summary, PGOLENS_TABLE_LINKS, first + modules, programs)},
        {flags & PGOLENS_COHORT_INCOMPLETE, flags & PGOLENS_COHORT_RUNS_WITH_MAIN, linked_units}};
}

static bool links_meet(const struct pgolens_summary *summary, struct rows a, struct rows b)
{
    while (a.first < a.end && b.first < b.end) {
        uint64_t from_a = first_column(summary, PGOLENS_TABLE_LINKS, a.first);
        uint64_t from_b = first_column(summary, PGOLENS_TABLE_LINKS, b.first);
        if (from_a == from_b)
            return true;
        a.first += from_a < from_b;
        b.first += from_b < from_a;
    }
    return false;
}

/* Whether the unit in row OTHER shares a module or a program with the one in rows UNIT.  An unknown
   unit, which has no rows, runs with all others and is linked with none. */
static bool bonded(const struct pgolens_summary *summary, struct rows unit, uint32_t other,
                   enum bond bond)
{
    struct rows others = cohort_of(summary, other).links[bond];
    for (uint32_t row = unit.first; row < unit.end; row++)
        if (links_meet(summary, cohort_of(summary, row).links[bond], others))
            return true;
    return unit.first == unit.end && bond == PROGRAMS;
}

static struct pgolens_point point_at(const struct pgolens_summary *summary, uint32_t row)
{
    struct pgolens_cursor in = pgolens_summary_row(summary, PGOLENS_TABLE_POINTS, row);
    struct pgolens_point point;
    point.min_count = pgolens_cursor_u64(&in);
    point.counts = pgolens_cursor_u64(&in);
    point.percent = pgolens_cursor_u32(&in);
    return point;
}

static struct rows points_of(const struct pgolens_summary *summary, uint64_t curve)
{
    struct pgolens_cursor in = pgolens_summary_row(summary, PGOLENS_TABLE_CURVES, curve);
    uint32_t first = pgolens_cursor_u32(&in);
    return rows_within(summary, PGOLENS_TABLE_POINTS, first, pgolens_cursor_u32(&in));
}

static struct pgolens_point point_in_force(const struct pgolens_summary *summary, struct rows curve,
                                           uint64_t percent)
{
    struct pgolens_point found = {.min_count = PGOLENS_NO_COUNT};
    while (curve.first < curve.end) {
        uint32_t middle = curve.first + (curve.end - curve.first) / 2;
        struct pgolens_point point = point_at(summary, middle);
        if (point.percent <= percent) {
            found = point;
            curve.first = middle + 1;
        } else {
            curve.end = middle;
        }
    }
    return found;
}

static uint64_t curve_threshold(const struct pgolens_summary *summary, struct rows curve,
                                uint64_t percent)
{
    return point_in_force(summary, curve, percent).min_count;
}

static uint64_t curve_percentile(const struct pgolens_summary *summary, struct rows curve,
                                 uint64_t count)
{
    pgolens_percent found = PGOLENS_PERCENT_ALL;
    while (curve.first < curve.end) {
        uint32_t middle = curve.first + (curve.end - curve.first) / 2;
        struct pgolens_point point = point_at(summary, middle);
        if (point.min_count <= count) {
            found = point.percent;
            curve.end = middle;
        } else {
            curve.first = middle + 1;
        }
    }
    return found;
}

/* The least answer that ASK gives on the curves of UNIT's programs. */
static uint64_t least_answer(const struct pgolens_summary *summary, uint64_t unit,
                             uint64_t (*ask)(const struct pgolens_summary *, struct rows, uint64_t),
                             uint64_t question)
{
    struct rows rows = rows_of(summary, PGOLENS_TABLE_UNITS, unit);
    if (rows.first == rows.end)
        return ask(summary, points_of(summary, 0), question);
    uint64_t least = ask(summary, (struct rows){0, 0}, question);
    for (uint32_t row = rows.first; row < rows.end; row++) {
        struct rows links = cohort_of(summary, row).links[PROGRAMS];
        for (uint32_t link = links.first; link < links.end; link++) {
            uint64_t curve = first_column(summary, PGOLENS_TABLE_LINKS, link);
            uint64_t answer = ask(summary, points_of(summary, curve), question);
            least = answer < least ? answer : least;
        }
    }
    return least;
}

uint64_t pgolens_summary_threshold(const struct pgolens_summary *summary, uint64_t unit,
                                   pgolens_percent percent)
{
    return least_answer(summary, unit, curve_threshold, percent);
}

pgolens_percent pgolens_summary_percentile(const struct pgolens_summary *summary, uint64_t unit,
                                           uint64_t count)
{
    return (pgolens_percent)least_answer(summary, unit, curve_percentile, count);
}

uint64_t pgolens_summary_counts_within(const struct pgolens_summary *summary,
                                       pgolens_percent percent)
{
    return point_in_force(summary, points_of(summary, 0), percent).counts;
}

static bool is_called(const struct pgolens_summary *summary, struct rows unit, uint32_t ident,
                      enum bond bond, bool by_others_only)
{
    struct rows calls = rows_of(summary, PGOLENS_TABLE_CALLS, ident);
    for (uint32_t row = calls.first; row < calls.end; row++) {
        struct pgolens_cursor in = pgolens_summary_row(summary, PGOLENS_TABLE_CALLS, row);
        pgolens_cursor_u32(&in);
        uint32_t caller = pgolens_cursor_u32(&in);
        bool itself = caller >= unit.first && caller < unit.end;
        if (!(by_others_only && itself) && bonded(summary, unit, caller, bond))
            return true;
    }
    return false;
}

bool pgolens_summary_called_from_outside(const struct pgolens_summary *summary, uint64_t unit,
                                         uint32_t ident)
{
    return is_called(summary, rows_of(summary, PGOLENS_TABLE_UNITS, unit), ident, MODULES, true);
}

struct definition {
    struct pgolens_target target;
    uint32_t unit_row;
};

static struct definition definition_at(const struct pgolens_summary *summary, uint32_t row)
{
    struct pgolens_cursor in = pgolens_summary_row(summary, PGOLENS_TABLE_DEFINITIONS, row);
    struct definition definition = {0};
    pgolens_cursor_u32(&in);
    definition.unit_row = pgolens_cursor_u32(&in);
    definition.target.unit = first_column(summary, PGOLENS_TABLE_UNITS, definition.unit_row);
    definition.target.name = pgolens_summary_text(summary, pgolens_cursor_u32(&in));
    definition.target.flags = pgolens_cursor_u32(&in);
    definition.target.size = pgolens_cursor_u32(&in);
    definition.target.signature = pgolens_cursor_u32(&in);
    definition.target.emitted = pgolens_cursor_u32(&in) != 0;
    return definition;
}

static bool same_function(const struct pgolens_target *a, const struct pgolens_target *b)
{
    return strcmp(a->name, b->name) == 0 &&
           (a->unit == b->unit || (a->flags & b->flags & PGOLENS_FUNCTION_PUBLIC));
}

static int preference(const struct definition *definition)
{
    return 2 * definition->target.same_module + definition->target.emitted;
}

bool pgolens_summary_target(const struct pgolens_summary *summary, uint64_t unit, uint32_t ident,
                            struct pgolens_target *target)
{
    struct rows asker = rows_of(summary, PGOLENS_TABLE_UNITS, unit);
    struct rows rows = rows_of(summary, PGOLENS_TABLE_DEFINITIONS, ident);
    struct definition best = {0};
    /* That another program calls a function of this name must make no difference here. */
    if (!is_called(summary, asker, ident, PROGRAMS, false))
        return false;
    for (uint32_t row = rows.first; row < rows.end; row++) {
        struct definition found = definition_at(summary, row);
        if (!bonded(summary, asker, found.unit_row, PROGRAMS))
            continue;
        if (best.target.name && !same_function(&best.target, &found.target))
            return false;
        found.target.same_module = bonded(summary, asker, found.unit_row, MODULES);
        if (!best.target.name || preference(&found) > preference(&best))
            best = found;
    }
    if (best.target.name)
        *target = best.target;
    return best.target.name != NULL;
}

struct pgolens_coverage pgolens_summary_coverage(const struct pgolens_summary *summary,
                                                 uint64_t unit)
{
    struct rows rows = rows_of(summary, PGOLENS_TABLE_UNITS, unit);
    return rows.first < rows.end ? cohort_of(summary, rows.first).coverage
                                 : (struct pgolens_coverage){0};
}

const char *pgolens_summary_root(const struct pgolens_summary *summary)
{
    return summary->root;
}

unsigned pgolens_summary_gcc_major(const struct pgolens_summary *summary)
{
    return summary->gcc_major;
}

size_t pgolens_summary_unit_count(const struct pgolens_summary *summary)
{
    return pgolens_summary_rows(summary, PGOLENS_TABLE_UNITS);
}

size_t pgolens_summary_program_count(const struct pgolens_summary *summary)
{
    uint32_t curves = pgolens_summary_rows(summary, PGOLENS_TABLE_CURVES);
    return curves > 1 ? curves - 1 : pgolens_summary_unit_count(summary) > 0;
}

bool pgolens_summary_has_unit(const struct pgolens_summary *summary, uint64_t unit)
{
    struct rows rows = rows_of(summary, PGOLENS_TABLE_UNITS, unit);
    return rows.first < rows.end;
}

size_t pgolens_summary_omissions(const struct pgolens_summary *summary,
                                 const struct pgolens_omission **omissions)
{
    *omissions = summary->omissions;
    return summary->omission_count;
}
