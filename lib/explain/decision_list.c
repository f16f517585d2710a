#include "lib/explain/decision_list.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "pgolens/bytes.h"
#include "lib/support/pool_append.h"
#include "lib/support/source_path.h"

const double pgolens_call_band_limits[PGOLENS_CALL_BANDS] = {99, 99.9, 99.99, 100};

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

/* lto1 renames a static function when it must share a partition or leave one. */
static int compare_symbols(const char *a, const char *b)
{
    const char *a_suffix = strstr(a, ".lto_priv."), *b_suffix = strstr(b, ".lto_priv.");
    size_t a_length = a_suffix ? (size_t)(a_suffix - a) : strlen(a);
    size_t b_length = b_suffix ? (size_t)(b_suffix - b) : strlen(b);
    int order = memcmp(a, b, a_length < b_length ? a_length : b_length);
    return order ? order : COMPARE(a_length, b_length);
}

static const char *base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

/* A link may run in another directory than its compiles, so only a file's name is compared. */
static int compare_sites(const struct pgolens_decision *a, const struct pgolens_decision *b)
{
    int order = strcmp(base_name(a->place.file), base_name(b->place.file));
    order = order ? order : COMPARE(a->place.line, b->place.line);
    order = order ? order : compare_symbols(a->function, b->function);
    return order ? order : strcmp(a->kind, b->kind);
}

static int by_site(const void *left, const void *right)
{
    const struct pgolens_listed_decision *a = left, *b = right;
    int order = compare_sites(a->decision, b->decision);
    order = order ? order : strcmp(a->path, b->path);
    order = order ? order : COMPARE(b->decision->count, a->decision->count);
    order = order ? order : COMPARE(a->dump, b->dump);
    return order ? order : COMPARE(a->decision, b->decision);
}

/* Nearly every hot function has such a record, which would crowd out those of its sites. */
static bool is_routine(const struct pgolens_decision *decision)
{
    return pgolens_kinds[pgolens_kind_named(decision->kind)].is_routine;
}

static int by_falling_count(const void *left, const void *right)
{
    const struct pgolens_listed_decision *a = left, *b = right;
    int order = COMPARE(is_routine(a->decision), is_routine(b->decision));
    order = order ? order : COMPARE(b->decision->count, a->decision->count);
    return order ? order : by_site(left, right);
}

/* A site may be copied; a target that is inlined into any copy stays "inlined".  What the compile
   itself said, before the FIRST update, holds only for the code in a fat object. */
static void update_outcomes(struct pgolens_decision *compiled,
                            const struct pgolens_decision *linked, bool first)
{
    for (size_t i = 0; i < compiled->target_count; i++)
        for (size_t j = 0; j < linked->target_count; j++) {
            struct pgolens_dump_target *target = &compiled->targets[i];
            if (target->promoted && (first || strcmp(target->outcome, "inlined") != 0) &&
                !compare_symbols(target->name, linked->targets[j].name))
                target->outcome = linked->targets[j].outcome;
        }
}

/* Applies ITEM to the records of its site from compiles, if it is a link's and there are any. */
static bool is_update(const struct pgolens_listed_decision *item,
                      const struct pgolens_listed_decision *site, size_t count, bool first)
{
    bool applied = false;
    if (item->dump->stage != PGOLENS_STAGE_LTO_LINK ||
        pgolens_kind_named(item->decision->kind) != PGOLENS_KIND_CALL)
        return false;
    for (size_t i = 0; i < count; i++)
        if (site[i].dump->stage == PGOLENS_STAGE_LTO_COMPILE) {
            update_outcomes(site[i].decision, item->decision, first);
            applied = true;
        }
    return applied;
}

static bool list_site(struct pgolens_decision_list *list,
                      const struct pgolens_listed_decision *site, size_t count)
{
    const struct pgolens_listed_decision *busiest = NULL;
    bool updated = false;
    for (const struct pgolens_listed_decision *item = site; item < site + count; item++) {
        if (is_update(item, site, count, !updated)) {
            updated = true;
            continue;
        }
        if (!busiest || strcmp(busiest->path, item->path) != 0)
            busiest = item;
        if (item->decision->count == 0 && item->dump != busiest->dump)
            continue;
        struct pgolens_listed_decision *listed =
            PGOLENS_APPEND(&list->storage, list->items, list->count);
        if (!listed)
            return false;
        *listed = *item;
    }
    return true;
}

/* Under -flto a compile makes the other decisions only for the machine code in a fat object. */
static bool is_for_fat_object(const struct pgolens_dump *dump,
                              const struct pgolens_decision *decision)
{
    enum pgolens_record_kind kind = pgolens_kind_named(decision->kind);
    return dump->stage == PGOLENS_STAGE_LTO_COMPILE && kind != PGOLENS_KIND_CALL &&
           kind != PGOLENS_KIND_CONTEXT && kind != PGOLENS_KIND_VARIANT &&
           kind != PGOLENS_KIND_GOTO && kind != PGOLENS_KIND_UNKNOWN;
}

static bool is_fat(const struct pgolens_dump *dump)
{
    for (size_t i = 0; i < dump->decision_count; i++)
        if (is_for_fat_object(dump, &dump->decisions[i]))
            return true;
    return false;
}

static bool has_linked(const struct pgolens_dump *link, const struct pgolens_dump *compile)
{
    for (size_t i = 0; compile->unit && i < link->linked_count; i++)
        if (link->linked[i] == compile->unit)
            return true;
    return false;
}

static bool is_leftover_link(const struct pgolens_dump *dumps, const int64_t *written,
                             size_t dump_count, size_t link)
{
    bool rebuilt = false, under_lto = false;
    for (size_t i = 0; i < dump_count; i++) {
        if (!has_linked(&dumps[link], &dumps[i]))
            continue;
        if (written && written[i] > written[link] && is_fat(&dumps[i]))
            return true;
        under_lto |= dumps[i].stage == PGOLENS_STAGE_LTO_COMPILE;
        rebuilt |= dumps[i].stage == PGOLENS_STAGE_COMPILE;
    }
    return rebuilt && !under_lto;
}

static bool collect(struct pgolens_dump *dumps, const int64_t *written, size_t dump_count,
                    void **pool, struct pgolens_listed_decision **all, size_t *count)
{
    struct fate {
        bool leftover, linked;
    } *fates = pgolens_pool_array(pool, dump_count, sizeof *fates);
    if (!fates)
        return false;
    for (size_t link = 0; link < dump_count; link++) {
        if (dumps[link].stage != PGOLENS_STAGE_LTO_LINK)
            continue;
        fates[link].leftover = is_leftover_link(dumps, written, dump_count, link);
        for (size_t i = 0; !fates[link].leftover && i < dump_count; i++)
            fates[i].linked |= has_linked(&dumps[link], &dumps[i]);
    }
    for (struct pgolens_dump *dump = dumps; dump < dumps + dump_count; dump++) {
        struct fate fate = fates[dump - dumps];
        for (size_t i = 0; !fate.leftover && i < dump->decision_count; i++) {
            if (fate.linked && is_for_fat_object(dump, &dump->decisions[i]))
                continue;
            struct pgolens_listed_decision *item = PGOLENS_APPEND(pool, *all, *count);
            const char *path =
                pgolens_source_path(pool, dump->directory, dump->decisions[i].place.file);
            if (!item || !path)
                return false;
            *item = (struct pgolens_listed_decision){&dump->decisions[i], dump, path};
        }
    }
    return true;
}

bool pgolens_list_decisions(struct pgolens_dump *dumps, const int64_t *written, size_t dump_count,
                            struct pgolens_decision_list *list, struct pgolens_error *error)
{
    struct pgolens_listed_decision *all = NULL;
    size_t count = 0;
    *list = (struct pgolens_decision_list){0};
    bool whole = collect(dumps, written, dump_count, &list->storage, &all, &count);
    if (whole && count)
        qsort(all, count, sizeof *all, by_site);
    for (size_t first = 0, end = 0; whole && first < count; first = end) {
        while (end < count && !compare_sites(all[first].decision, all[end].decision))
            end++;
        whole = list_site(list, all + first, end - first);
    }
    if (!whole) {
        pgolens_decision_list_free(list);
        return pgolens_out_of_memory(error);
    }
    if (list->count)
        qsort(list->items, list->count, sizeof *list->items, by_falling_count);
    return true;
}

void pgolens_decision_list_free(struct pgolens_decision_list *list)
{
    pgolens_pool_free(&list->storage);
    *list = (struct pgolens_decision_list){0};
}

bool pgolens_changed_code(const struct pgolens_decision *decision)
{
    return pgolens_actions[pgolens_action_named(decision->action)].changes_code &&
           !decision->undone;
}

double pgolens_decision_figure(const struct pgolens_decision *decision, const char *name)
{
    for (size_t i = 0; i < decision->figure_count; i++)
        if (!strcmp(decision->figures[i].name, name))
            return decision->figures[i].value;
    return NAN;
}

static uint64_t saturating_sum(uint64_t a, uint64_t b)
{
    return a > UINT64_MAX - b ? UINT64_MAX : a + b;
}

uint64_t pgolens_calls_executed(const struct pgolens_decision *decision)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < decision->target_count; i++)
        sum = saturating_sum(sum, decision->targets[i].count);
    return sum > decision->count ? sum : decision->count;
}

static void add_site(struct pgolens_call_total *total, const struct pgolens_decision *decision)
{
    bool promoted = false;
    for (size_t i = 0; i < decision->target_count && !decision->undone; i++)
        if (decision->targets[i].promoted) {
            total->removed = saturating_sum(total->removed, decision->targets[i].count);
            promoted = true;
        }
    total->sites++;
    total->promoted_sites += promoted;
    total->executed = saturating_sum(total->executed, pgolens_calls_executed(decision));
}

void pgolens_total_calls(struct pgolens_call_totals *totals,
                         const struct pgolens_decision *decision)
{
    if (pgolens_kind_named(decision->kind) != PGOLENS_KIND_CALL)
        return;
    double percentile = pgolens_decision_figure(decision, "percentile");
    size_t band = 0;
    while (band < PGOLENS_CALL_BANDS - 1 && !(percentile <= pgolens_call_band_limits[band]))
        band++;
    add_site(&totals->bands[band], decision);
    add_site(&totals->all, decision);
}
