/* Hands the contexts to libgcov as top-N counters, in the layout of lib/contexts/layout.h. */
#include "runtime/context_state.h"

/* libgcov keeps 32 values of a site when it merges runs; the rest is room for other runs' own. */
enum { MOST_PAIRS = 32, MOST_KEPT_CONTEXTS = 24 };

/* For each executable or shared object.  A function that finds no room left gets no contexts. */
enum { PAIR_POOL_SIZE = 1 << 20 };

struct unit {
    struct unit *next;
    const int64_t *table;
    int64_t *table_counters;
    size_t size;
};
_Static_assert(sizeof(struct unit) <= PGOLENS_UNIT_LINK_WORDS * sizeof(int64_t), "link too small");

struct unit *PGOLENS_SYMBOL(context_units);
struct pair PGOLENS_SYMBOL(pairs)[PAIR_POOL_SIZE];
size_t PGOLENS_SYMBOL(pairs_used);
bool PGOLENS_SYMBOL(publishing);

/* The table is copied here too, for a module that another one has dumped. */
HELPER void publish_table(const struct unit *unit)
{
    volatile int64_t *counters = unit->table_counters;
    for (size_t i = 0; i < unit->size / sizeof *counters; i++)
        counters[i] = unit->table[i];
}

void PGOLENS_SYMBOL(join_contexts)(void *link, const int64_t *table, int64_t *table_counters,
                                   size_t size)
{
    struct unit *unit = link;
    *unit = (struct unit){PGOLENS_SYMBOL(context_units), table, table_counters, size};
    PGOLENS_SYMBOL(context_units) = unit;
    publish_table(unit);
}

/* In a full site, a new value only replaces a rarer one. */
void PGOLENS_SYMBOL(add_pair)(struct site *site, uint64_t value, int64_t count)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): libgcov keeps this pointer in a counter */
    struct pair *first = (struct pair *)(intptr_t)site->pairs, *rarest = first;
    if (count <= 0)
        return;
    site->total += count;
    for (struct pair *each = first; each; each = each->next) {
        if (each->value == (int64_t)value) {
            each->count += count;
            return;
        }
        if (each->count < rarest->count)
            rarest = each;
    }
    if (site->pair_count < MOST_PAIRS && PGOLENS_SYMBOL(pairs_used) < PAIR_POOL_SIZE) {
        struct pair *added = &PGOLENS_SYMBOL(pairs)[PGOLENS_SYMBOL(pairs_used)++];
        *added = (struct pair){(int64_t)value, count, first};
        site->pairs = (intptr_t)added;
        site->pair_count++;
    } else if (rarest && rarest->count < count) {
        *rarest = (struct pair){(int64_t)value, count, rarest->next};
    }
}

HELPER uint64_t own_weight(struct context *context)
{
    uint64_t weight = 0;
    for (size_t i = 0; i < context->function->counter_count; i++)
        weight += (uint64_t)counters_of(context)[i];
    return weight;
}

/* A context lighter than LEAST passes its weight on to its shorter one, which is older and so comes
   later.  Tells how many are left. */
HELPER size_t fold(struct context *newest, uint64_t least)
{
    size_t kept = 0;
    for (struct context *each = newest; each; each = each->next)
        each->weight = own_weight(each);
    for (struct context *each = newest; each; each = each->next) {
        if (each->weight >= least) {
            kept++;
            continue;
        }
        each->shorter->weight += each->weight;
        each->weight = 0;
    }
    return kept;
}

/* Leaves a weight only in the contexts that are kept. */
HELPER size_t choose(struct context *newest)
{
    uint64_t too_low = 0, enough = 1;
    for (; enough < INT64_MAX / 4 && fold(newest, enough) > MOST_KEPT_CONTEXTS; enough *= 4)
        too_low = enough;
    while (enough - too_low > enough / 8 + 1) {
        uint64_t middle = too_low + (enough - too_low) / 2;
        *(fold(newest, middle) > MOST_KEPT_CONTEXTS ? &too_low : &enough) = middle;
    }
    return fold(newest, enough);
}

HELPER void publish_counts(struct context *context, const struct context *keeper)
{
    const struct function *function = context->function;
    struct site *site = function->sites + PGOLENS_CONTEXT_DEPTH;
    for (size_t i = 0; i < function->counter_count; i++)
        PGOLENS_SYMBOL(add_pair)
    (site++, PGOLENS_CONTEXT_VALUE(keeper->id, 0), counters_of(context)[i]);
    for (size_t call = 0; call < function->indirect_count; call++) {
        const struct target *targets = targets_of(context, call);
        for (size_t i = 0; i < TARGETS_PER_CALL; i++) {
            uint64_t value = PGOLENS_CONTEXT_VALUE(keeper->id, targets[i].ident);
            size_t choice = (mix(value) >> 32) % PGOLENS_CONTEXT_TARGET_SITES;
            PGOLENS_SYMBOL(add_pair)(&site[choice], value, (int64_t)targets[i].count);
        }
        site += PGOLENS_CONTEXT_TARGET_SITES;
    }
}

HELPER void publish_function(struct context *root)
{
    const struct function *function = root->function;
    struct context *newest = __atomic_load_n(&root->next, __ATOMIC_ACQUIRE);
    size_t site_count = PGOLENS_CONTEXT_SITES(function->counter_count, function->indirect_count);

    /* It has not been entered since a reset, so its counts are from before. */
    if (function->sites->total == 0)
        return;
    volatile struct site *sites = function->sites;
    for (size_t i = 0; i < site_count; i++) {
        sites[i].total = i == 0;
        sites[i].pair_count = 0;
        sites[i].pairs = 0;
    }
    if (PGOLENS_SYMBOL(pairs_used) + choose(newest) * site_count > PAIR_POOL_SIZE)
        return;
    for (struct context *each = newest; each; each = each->next) {
        const struct context *keeper = each;
        while (keeper->shorter && keeper->weight == 0)
            keeper = keeper->shorter;
        if (keeper != root)
            publish_counts(each, keeper);
        for (uint32_t i = 0; i < each->depth; i++)
            PGOLENS_SYMBOL(add_pair)
        (&function->sites[i], PGOLENS_CONTEXT_VALUE(each->id, each->frames[i]),
         (int64_t)each->weight);
    }
}

/* Runs just before libgcov's destructor, and before the program's own calls to write a profile. */
__attribute__((destructor(PGOLENS_JOIN_PRIORITY))) void PGOLENS_SYMBOL(publish_contexts)(void)
{
    if (__atomic_test_and_set(&PGOLENS_SYMBOL(publishing), __ATOMIC_ACQUIRE))
        return;
    PGOLENS_SYMBOL(pairs_used) = 0;
    for (const struct unit *unit = PGOLENS_SYMBOL(context_units); unit; unit = unit->next)
        publish_table(unit);
    for (struct context *root = __atomic_load_n(&PGOLENS_SYMBOL(roots), __ATOMIC_ACQUIRE); root;
         root = root->next_similar)
        publish_function(root);
    __atomic_clear(&PGOLENS_SYMBOL(publishing), __ATOMIC_RELEASE);
}
