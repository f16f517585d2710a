#include "cli/common/function_names.h"

#include <stdlib.h>

#include "cli/common/dump_tree.h"
#include "cli/common/memory.h"

static struct known_function *known;
static size_t known_count, sorted_count;

static void learn(uint32_t ident, const char *symbol, struct pgolens_place place)
{
    struct known_function *entry = KEEP_APPEND(known, known_count);
    *entry = (struct known_function){ident, symbol, place};
}

void learn_from_dumps(const char *path)
{
    struct dump_tree tree;
    if (!load_dumps(path, DUMPS_OPTIONAL | DUMPS_QUIET, &tree))
        return;
    for (size_t i = 0; i < tree.count; i++)
        for (size_t k = 0; k < tree.dumps[i].function_count; k++) {
            const struct pgolens_dump_function *function = &tree.dumps[i].functions[k];
            learn(function->ident, function->assembler_name, function->place);
        }
}

void learn_from_map(const struct pgolens_unit_map *map)
{
    for (uint32_t i = 0; i < map->function_count; i++)
        learn(map->functions[i].ident,
              must(pgolens_pool_string(&kept_pool, map->functions[i].name)),
              (struct pgolens_place){"", 0});
}

static int by_ident(const void *left, const void *right)
{
    const struct known_function *a = left, *b = right;
    return (a->ident > b->ident) - (a->ident < b->ident);
}

const struct known_function *known_function(uint32_t ident)
{
    struct known_function key = {.ident = ident};
    if (known_count == 0)
        return NULL;
    if (sorted_count < known_count)
        qsort(known, known_count, sizeof *known, by_ident);
    sorted_count = known_count;
    return bsearch(&key, known, known_count, sizeof key, by_ident);
}

const char *name_or_ident(const char *name, uint32_t ident)
{
    return *name ? name : keep_format("(function %u)", ident);
}
