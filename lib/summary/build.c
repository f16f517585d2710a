#include "lib/summary/build.h"

#include <stdlib.h>
#include <string.h>

#include "lib/contexts/tree.h"
#include "lib/support/pool_append.h"
#include "lib/summary/programs.h"
#include "lib/summary/format.h"

struct builder {
    struct pgolens_digest *units;
    uint32_t unit_count;
    unsigned gcc_major;
    bool lasting;
    struct pgolens_programs programs;
    struct pgolens_bytes tables[PGOLENS_TABLES];
    void *pool;
};

static void put_text(struct builder *builder, enum pgolens_table table, const char *text)
{
    struct pgolens_bytes *strings = &builder->tables[PGOLENS_TABLE_STRINGS];
    pgolens_bytes_u32(&builder->tables[table], (uint32_t)strings->size);
    pgolens_bytes_string(strings, text);
}

static void omit(struct builder *builder, const char *path, const char *cause)
{
    put_text(builder, PGOLENS_TABLE_OMISSIONS, path);
    put_text(builder, PGOLENS_TABLE_OMISSIONS, cause);
}

unsigned pgolens_commonest_gcc(const size_t votes[PGOLENS_GCC_MAJORS])
{
    unsigned commonest = 0;
    for (unsigned major = 1; major < PGOLENS_GCC_MAJORS; major++)
        if (votes[major] > 0 && votes[major] >= votes[commonest])
            commonest = major;
    return commonest;
}

/* Leaves a digest for each file; that of an unreadable one is zero. */
static void read_units(struct builder *builder, const struct pgolens_tree *tree,
                       const struct pgolens_summary_options *options)
{
    size_t votes[PGOLENS_GCC_MAJORS] = {0};
    for (size_t i = 0; i < tree->file_count; i++) {
        struct pgolens_error error;
        if (pgolens_digest_read(tree->files[i].path, options->weight, &builder->pool,
                                &builder->units[i], &error)) {
            votes[builder->units[i].gcc_major]++;
            if (builder->units[i].contexts.fault)
                omit(builder, tree->files[i].relative, builder->units[i].contexts.fault);
        } else {
            builder->units[i] = (struct pgolens_digest){0};
            builder->lasting &= error.cause != PGOLENS_CAUSE_SYSTEM;
            omit(builder, tree->files[i].relative, error.message);
        }
        if (options->progress)
            options->progress(i + 1, tree->file_count);
    }
    builder->gcc_major = options->gcc_major ? options->gcc_major : pgolens_commonest_gcc(votes);
}

static int by_key(const void *left, const void *right)
{
    const struct pgolens_digest *a = left, *b = right;
    if (a->key != b->key)
        return a->key < b->key ? -1 : 1;
    if (a->runs != b->runs)
        return a->runs < b->runs ? -1 : 1;
    return (a->sum_max > b->sum_max) - (a->sum_max < b->sum_max);
}

static void keep_one_version(struct builder *builder, const struct pgolens_tree *tree)
{
    for (size_t i = 0; i < tree->file_count; i++) {
        const struct pgolens_digest *unit = &builder->units[i];
        struct pgolens_error error;
        if (unit->key == 0)
            continue;
        if (unit->gcc_major == builder->gcc_major) {
            builder->units[builder->unit_count++] = *unit;
            continue;
        }
        pgolens_fail(&error, PGOLENS_CAUSE_VERSION,
                     "the profile is from another version, GCC %u, not %u", unit->gcc_major,
                     builder->gcc_major);
        omit(builder, tree->files[i].relative, error.message);
    }
}

static void put_units(struct builder *builder)
{
    const struct pgolens_programs *programs = &builder->programs;
    struct pgolens_bytes *cohorts = &builder->tables[PGOLENS_TABLE_COHORTS];
    struct pgolens_bytes *links = &builder->tables[PGOLENS_TABLE_LINKS];
    for (uint32_t i = 0; i < builder->unit_count; i++) {
        pgolens_bytes_u64(&builder->tables[PGOLENS_TABLE_UNITS], builder->units[i].key);
        pgolens_bytes_u32(&builder->tables[PGOLENS_TABLE_UNITS], programs->cohort_of[i]);
    }
    for (uint32_t i = 0; i < programs->cohort_count; i++) {
        struct pgolens_related modules = pgolens_set_related(&programs->cohort_modules, i);
        struct pgolens_related owners = pgolens_set_related(&programs->cohort_programs, i);
        const struct pgolens_coverage *coverage = &programs->coverage[i];
        pgolens_bytes_u32(cohorts, (uint32_t)(links->size / sizeof(uint32_t)));
        pgolens_bytes_u32(cohorts, modules.count);
        pgolens_bytes_u32(cohorts, owners.count);
        pgolens_bytes_u32(cohorts,
                          (coverage->incomplete ? PGOLENS_COHORT_INCOMPLETE : 0) |
                              (coverage->runs_with_main ? PGOLENS_COHORT_RUNS_WITH_MAIN : 0));
        pgolens_bytes_u32(cohorts, coverage->linked_units);
        for (uint32_t k = 0; k < modules.count; k++)
            pgolens_bytes_u32(links, (uint32_t)modules.items[k]);
        /* A lone program's curve is the whole tree's. */
        for (uint32_t k = 0; k < owners.count; k++)
            pgolens_bytes_u32(links, (uint32_t)owners.items[k] + (programs->program_count > 1));
    }
}

/* Writes the curve of BINS, and empties them. */
static void put_curve(struct builder *builder, struct pgolens_bytes *bins, uint32_t *point_total)
{
    struct pgolens_bytes traced = {0}, *table = &builder->tables[PGOLENS_TABLE_POINTS];
    pgolens_bins_compact(bins);
    pgolens_curve_trace(bins, &traced);
    const struct pgolens_point *points = traced.data;
    uint32_t count = (uint32_t)(traced.size / sizeof *points);
    pgolens_bytes_u32(&builder->tables[PGOLENS_TABLE_CURVES], *point_total);
    pgolens_bytes_u32(&builder->tables[PGOLENS_TABLE_CURVES], count);
    for (uint32_t i = 0; i < count; i++) {
        pgolens_bytes_u64(table, points[i].min_count);
        pgolens_bytes_u64(table, points[i].counts);
        pgolens_bytes_u32(table, points[i].percent);
    }
    *point_total += count;
    table->failed |= traced.failed;
    pgolens_bytes_free(&traced);
    bins->size = 0;
}

static void gather_cohort(const struct builder *builder, uint32_t cohort,
                          struct pgolens_bytes *bins)
{
    struct pgolens_related members = pgolens_set_related(&builder->programs.cohort_units, cohort);
    size_t compacted = 0;
    for (uint32_t i = 0; i < members.count; i++) {
        const struct pgolens_digest *unit = &builder->units[(uint32_t)members.items[i]];
        pgolens_bytes_add(bins, unit->bins, unit->bin_count * sizeof *unit->bins);
        /* Units have many counts in common, so folding on the way saves memory. */
        if (bins->size > 3 * compacted) {
            pgolens_bins_compact(bins);
            compacted = bins->size;
        }
    }
    pgolens_bins_compact(bins);
}

static bool put_curves(struct builder *builder)
{
    const struct pgolens_programs *programs = &builder->programs;
    struct pgolens_bytes bins = {0}, *cohort_bins = pgolens_pool_array(
                                         &builder->pool, programs->cohort_count, sizeof bins);
    uint32_t point_total = 0;
    if (!cohort_bins)
        return false;
    for (uint32_t i = 0; i < programs->cohort_count; i++) {
        gather_cohort(builder, i, &cohort_bins[i]);
        pgolens_bytes_add(&bins, cohort_bins[i].data, cohort_bins[i].size);
        bins.failed |= cohort_bins[i].failed;
    }
    put_curve(builder, &bins, &point_total);
    for (uint32_t i = 0; programs->program_count > 1 && i < programs->program_count; i++) {
        struct pgolens_related cohorts = pgolens_set_related(&programs->program_cohorts, i);
        for (uint32_t k = 0; k < cohorts.count; k++) {
            const struct pgolens_bytes *part = &cohort_bins[(uint32_t)cohorts.items[k]];
            pgolens_bytes_add(&bins, part->data, part->size);
        }
        put_curve(builder, &bins, &point_total);
    }
    for (uint32_t i = 0; i < programs->cohort_count; i++)
        pgolens_bytes_free(&cohort_bins[i]);
    pgolens_bytes_free(&bins);
    return true;
}

struct callee {
    const struct pgolens_definition *definition;
    uint32_t unit;
};

static int by_ident(const void *left, const void *right)
{
    const struct callee *a = left, *b = right;
    if (a->definition->ident != b->definition->ident)
        return a->definition->ident < b->definition->ident ? -1 : 1;
    if (a->unit != b->unit)
        return a->unit < b->unit ? -1 : 1;
    return strcmp(a->definition->name, b->definition->name);
}

static void put_definitions(struct builder *builder, const struct pgolens_set *calls)
{
    struct pgolens_bytes *table = &builder->tables[PGOLENS_TABLE_DEFINITIONS];
    void *pool = NULL;
    struct callee *callees = NULL;
    size_t count = 0;
    for (uint32_t i = 0; i < builder->unit_count; i++)
        for (uint32_t k = 0; k < builder->units[i].definition_count; k++) {
            struct callee callee = {&builder->units[i].definitions[k], i};
            if (pgolens_set_related(calls, callee.definition->ident).count > 0)
                table->failed |= !PGOLENS_PUSH(&pool, callees, count, callee);
        }
    if (count > 0)
        qsort(callees, count, sizeof *callees, by_ident);
    struct pgolens_bytes *strings = &builder->tables[PGOLENS_TABLE_STRINGS];
    uint32_t name = 0;
    for (size_t i = 0; i < count; i++) {
        const struct pgolens_definition *definition = callees[i].definition;
        if (i == 0 || strcmp(definition->name, callees[i - 1].definition->name) != 0) {
            name = (uint32_t)strings->size;
            pgolens_bytes_string(strings, definition->name);
        }
        const uint32_t row[] = {definition->ident,  callees[i].unit,  name,
                                definition->flags,  definition->size, definition->signature,
                                definition->emitted};
        for (size_t k = 0; k < sizeof row / sizeof *row; k++)
            pgolens_bytes_u32(table, row[k]);
    }
    pgolens_pool_free(&pool);
}

static void put_targets(struct builder *builder)
{
    struct pgolens_bytes *table = &builder->tables[PGOLENS_TABLE_CALLS];
    struct pgolens_set calls = {0};
    for (uint32_t i = 0; i < builder->unit_count; i++)
        for (uint32_t k = 0; k < builder->units[i].callee_count; k++)
            pgolens_set_relate(&calls, (uint32_t)builder->units[i].callees[k], i);
    table->failed |= !pgolens_set_seal(&calls);
    for (size_t i = 0; i < calls.count; i++) {
        pgolens_bytes_u32(table, (uint32_t)(calls.items[i] >> 32));
        pgolens_bytes_u32(table, (uint32_t)calls.items[i]);
    }
    put_definitions(builder, &calls);
    pgolens_set_free(&calls);
}

static bool put_contexts(struct builder *builder)
{
    struct pgolens_context_record *records =
        pgolens_pool_array(&builder->pool, builder->unit_count, sizeof *records);
    if (!records)
        return false;
    for (uint32_t i = 0; i < builder->unit_count; i++)
        records[i] = builder->units[i].contexts;
    pgolens_context_tree_build(records, builder->unit_count,
                               &builder->tables[PGOLENS_TABLE_CONTEXTS]);
    return true;
}

static struct pgolens_summary *summarise(struct builder *builder, struct pgolens_error *error)
{
    qsort(builder->units, builder->unit_count, sizeof *builder->units, by_key);
    bool filled = pgolens_programs_find(builder->units, builder->unit_count, &builder->programs);
    if (filled) {
        put_units(builder);
        put_targets(builder);
    }
    filled =
        (filled && put_curves(builder) && put_contexts(builder)) || pgolens_out_of_memory(error);
    pgolens_programs_free(&builder->programs);
    struct pgolens_summary *summary =
        filled ? pgolens_summary_assemble(builder->tables, builder->gcc_major, error) : NULL;
    for (size_t i = 0; i < PGOLENS_TABLES; i++)
        pgolens_bytes_free(&builder->tables[i]);
    return summary;
}

struct pgolens_summary *pgolens_summary_of_units(struct pgolens_digest *units, uint32_t count,
                                                 struct pgolens_error *error)
{
    struct builder builder = {.units = units, .unit_count = count, .gcc_major = units->gcc_major};
    struct pgolens_summary *summary = summarise(&builder, error);
    pgolens_pool_free(&builder.pool);
    return summary;
}

struct pgolens_summary *pgolens_summary_build(const struct pgolens_tree *tree,
                                              const struct pgolens_summary_options *options,
                                              bool *lasting, struct pgolens_error *error)
{
    struct builder builder = {.lasting = true};
    builder.units = pgolens_pool_array(&builder.pool, tree->file_count, sizeof *builder.units);
    if (!builder.units) {
        pgolens_out_of_memory(error);
        return NULL;
    }
    for (size_t i = 0; i < tree->closed_count; i++)
        omit(&builder, tree->closed[i], "the folder cannot be read");
    read_units(&builder, tree, options);
    keep_one_version(&builder, tree);
    struct pgolens_summary *summary = summarise(&builder, error);
    if (summary && options->inspect)
        options->inspect(options->context, summary, builder.units, builder.unit_count);
    pgolens_pool_free(&builder.pool);
    if (lasting)
        *lasting = builder.lasting;
    return summary;
}
