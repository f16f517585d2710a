#include "lib/merge/merge.h"

#include "lib/support/pool.h"

/* GCC holds a count in 61 bits, and adds some up when it inlines. */
#define HIGHEST_BLOCK_COUNT 0x1p60

/* Of ours, in one unit.  This version writes fewer. */
enum { MOST_RECORDS = 8 };

/* For histograms, a count here is of sites, and the values lie in the merge's own sum. */
struct pgolens_merge_slot {
    struct pgolens_gcda_function function;
    bool counted[PGOLENS_COUNTER_KINDS]; /* histograms: its sites start at FIRST_SITE */
    size_t first_site[PGOLENS_COUNTER_KINDS];
    size_t place; /* a record of ours follows this many of the program's functions */
};

static bool is_ours(const struct pgolens_gcda_function *function)
{
    return function->ident > INT32_MAX;
}

/* The number of counters, or of sites, which is the same in every run of one build. */
static uint32_t length_of(const struct pgolens_gcda_function *function, unsigned kind)
{
    const struct pgolens_counters *counters = &function->counters[kind];
    if (!pgolens_counters_are_histograms(kind))
        return counters->count;
    if (!counters->values)
        return counters->count / 2;
    uint32_t sites = 0;
    struct pgolens_histogram site;
    for (uint32_t position = 0; pgolens_next_histogram(counters, &position, &site);)
        sites++;
    return sites;
}

/* How FUNCTION differs from what SUM was made of; null if it does not. */
static const char *difference(const struct pgolens_gcda_function *sum,
                              const struct pgolens_gcda_function *function)
{
    if (sum->ident == 0 || function->ident == 0)
        return NULL;
    if (sum->ident != function->ident)
        return "they have different functions";
    if (sum->cfg_checksum != function->cfg_checksum)
        return "a function's control flow differs";
    /* A function's lines may move.  A record of ours has its version there. */
    if (is_ours(function) && sum->line_checksum != function->line_checksum)
        return "a record's version differs";
    for (unsigned kind = 0; kind < PGOLENS_COUNTER_KINDS; kind++) {
        uint32_t had = sum->counters[kind].count, has = length_of(function, kind);
        /* A record of ours lacks some kinds where the training build had no runtime. */
        if (had != has && !(is_ours(function) && (had == 0 || has == 0)))
            return "a function's counters differ";
    }
    return NULL;
}

static const char *build_difference(const struct pgolens_merge *merge,
                                    const struct pgolens_gcda *gcda)
{
    size_t real = 0;
    if (gcda->version != merge->header.version)
        return "they are from different versions of GCC";
    for (size_t i = 0; i < gcda->function_count; i++) {
        if (is_ours(&gcda->functions[i]))
            continue;
        const char *found = real < merge->real_count
                                ? difference(&merge->slots[real].function, &gcda->functions[i])
                                : NULL;
        if (found)
            return found;
        real++;
    }
    return real == merge->real_count ? NULL : "they have different functions";
}

static bool add_counters(struct pgolens_merge *merge, struct pgolens_counters *sum,
                         const struct pgolens_counters *counters, unsigned kind, uint64_t weight)
{
    if (!sum->values)
        sum->values = pgolens_pool_array(&merge->pool, sum->count, sizeof *sum->values);
    if (!sum->values)
        return false;
    for (uint32_t i = 0; i < sum->count; i++) {
        int64_t *into = &sum->values[i], value = counters->values[i];
        if (kind == PGOLENS_COUNTER_IOR || kind == PGOLENS_COUNTER_CONDITIONS ||
            kind == PGOLENS_COUNTER_PATHS)
            *into |= value;
        else if (kind == PGOLENS_COUNTER_FIRST_CALL)
            *into = value && (!*into || value < *into) ? value : *into;
        else
            *into = pgolens_add_weighted(*into, value, weight);
    }
    return true;
}

static bool add_function(struct pgolens_merge *merge, struct pgolens_merge_slot *slot,
                         const struct pgolens_gcda_function *function, uint64_t weight)
{
    if (function->ident == 0)
        return true;
    if (slot->function.ident == 0)
        slot->function.line_checksum = function->line_checksum;
    slot->function.ident = function->ident;
    slot->function.cfg_checksum = function->cfg_checksum;
    for (unsigned kind = 0; kind < PGOLENS_COUNTER_KINDS; kind++) {
        const struct pgolens_counters *counters = &function->counters[kind];
        struct pgolens_counters *sum = &slot->function.counters[kind];
        sum->present |= counters->present;
        if (sum->count == 0)
            sum->count = length_of(function, kind);
        if (!counters->values)
            continue;
        if (!pgolens_counters_are_histograms(kind)) {
            if (!add_counters(merge, sum, counters, kind, weight))
                return false;
            continue;
        }
        if (!slot->counted[kind])
            slot->first_site[kind] = pgolens_histograms_reserve(&merge->histograms, sum->count);
        slot->counted[kind] = true;
        if (!pgolens_histograms_add(&merge->histograms, slot->first_site[kind], counters, weight))
            return false;
    }
    return true;
}

/* Every path through a function crosses a counted arc, so their sum bounds its blocks. */
static double peak_of(const struct pgolens_gcda *gcda)
{
    double peak = 0;
    for (size_t i = 0; i < gcda->function_count; i++) {
        const struct pgolens_counters *arcs = &gcda->functions[i].counters[PGOLENS_COUNTER_ARCS];
        double sum = 0;
        for (uint32_t k = 0; arcs->values && k < arcs->count; k++)
            sum += (double)arcs->values[k];
        peak = sum > peak ? sum : peak;
    }
    return peak;
}

static uint32_t add_at_most(uint32_t sum, uint32_t value, uint64_t weight, uint32_t most)
{
    int64_t result = pgolens_add_weighted(sum, value, weight);
    return result > most ? most : (uint32_t)result;
}

static bool start(struct pgolens_merge *merge, const struct pgolens_gcda *gcda)
{
    for (size_t i = 0; i < gcda->function_count; i++)
        merge->real_count += !is_ours(&gcda->functions[i]);
    size_t most = merge->real_count + MOST_RECORDS;
    merge->slot_count = merge->real_count;
    merge->header.version = gcda->version;
    merge->slots = pgolens_pool_array(&merge->pool, most, sizeof *merge->slots);
    return merge->slots != NULL;
}

/* The slot of one of our records; SIZE_MAX if it cannot be added to what is there. */
static size_t slot_of_record(struct pgolens_merge *merge,
                             const struct pgolens_gcda_function *record)
{
    for (size_t i = merge->real_count; i < merge->slot_count; i++)
        if (merge->slots[i].function.ident == record->ident)
            return difference(&merge->slots[i].function, record) ? SIZE_MAX : i;
    return merge->slot_count - merge->real_count < MOST_RECORDS ? merge->slot_count++ : SIZE_MAX;
}

bool pgolens_merge_add(struct pgolens_merge *merge, const struct pgolens_gcda *gcda,
                       uint64_t weight, struct pgolens_error *error)
{
    bool first = !merge->slots;
    if (first && !start(merge, gcda))
        return pgolens_out_of_memory(error);
    const char *found = build_difference(merge, gcda);
    if (found)
        return pgolens_fail(error, PGOLENS_CAUSE_VERSION, "%s", found);
    size_t real = 0, known_slots = merge->slot_count;
    for (size_t i = 0; i < gcda->function_count; i++) {
        const struct pgolens_gcda_function *function = &gcda->functions[i];
        size_t slots_before = merge->slot_count;
        size_t slot = is_ours(function) ? slot_of_record(merge, function) : real++;
        if (slot == SIZE_MAX)
            continue;
        if (merge->slot_count > slots_before)
            merge->slots[slot].place = real;
        if (!add_function(merge, &merge->slots[slot], function, weight))
            return pgolens_out_of_memory(error);
    }
    /* The build that wrote our records can then go on training into the sum. */
    if (first || merge->slot_count > known_slots) {
        merge->header.gcc_major = gcda->gcc_major;
        merge->header.stamp = gcda->stamp;
        merge->header.checksum = gcda->checksum;
    }
    merge->header.runs = add_at_most(merge->header.runs, gcda->runs, weight, INT32_MAX);
    merge->header.sum_max = add_at_most(merge->header.sum_max, gcda->sum_max, weight, UINT32_MAX);
    merge->peak += peak_of(gcda) * (double)weight;
    return true;
}

double pgolens_merge_headroom(const struct pgolens_merge *merge)
{
    return merge->peak > HIGHEST_BLOCK_COUNT ? HIGHEST_BLOCK_COUNT / merge->peak : 1;
}

static bool finish_slot(struct pgolens_merge *merge, const struct pgolens_merge_slot *slot,
                        struct pgolens_gcda *gcda)
{
    struct pgolens_gcda_function *function = &gcda->functions[gcda->function_count++];
    *function = slot->function;
    for (unsigned kind = 0; kind < PGOLENS_COUNTER_KINDS; kind++) {
        struct pgolens_counters *counters = &function->counters[kind];
        if (!pgolens_counters_are_histograms(kind))
            continue;
        if (!slot->counted[kind])
            counters->count *= 2;
        else if (!pgolens_histograms_get(&merge->histograms, slot->first_site[kind],
                                         counters->count, &merge->pool, counters))
            return false;
    }
    return true;
}

void pgolens_merge_encode(struct pgolens_merge *merge, struct pgolens_bytes *out)
{
    struct pgolens_gcda gcda = merge->header;
    gcda.functions = pgolens_pool_array(&merge->pool, merge->slot_count, sizeof *gcda.functions);
    bool whole = gcda.functions != NULL;
    for (size_t place = 0; whole && place <= merge->real_count; place++) {
        for (size_t i = merge->real_count; i < merge->slot_count; i++)
            if (merge->slots[i].place == place)
                whole &= finish_slot(merge, &merge->slots[i], &gcda);
        if (place < merge->real_count)
            whole &= finish_slot(merge, &merge->slots[place], &gcda);
    }
    if (whole)
        pgolens_gcda_encode(&gcda, out);
    out->failed |= !whole;
}

void pgolens_merge_free(struct pgolens_merge *merge)
{
    pgolens_histograms_free(&merge->histograms);
    pgolens_pool_free(&merge->pool);
    *merge = (struct pgolens_merge){0};
}
