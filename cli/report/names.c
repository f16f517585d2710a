#include "cli/report/names.h"

#include <string.h>

#include "cli/common/demangle.h"
#include "cli/common/memory.h"

enum { NAME_WIDTH = 56 };

/* IS_SYMBOL tells whether the strings in VALUE are symbols. */
static void collect(json_t *value, bool is_symbol, json_t *names)
{
    const char *key = NULL;
    json_t *member = NULL;
    if (is_symbol && json_is_string(value) && strncmp(json_string_value(value), "_Z", 2) == 0)
        json_object_set_new(names, json_string_value(value), json_null());
    for (size_t i = 0; i < json_array_size(value); i++)
        collect(json_array_get(value, i), is_symbol, names);
    json_object_foreach (value, key, member)
        collect(member, !strcmp(key, "symbol") || !strcmp(key, "path"), names);
}

json_t *report_names_json(json_t *data)
{
    json_t *names = must(json_object()), *name = NULL;
    const char *symbol = NULL;
    size_t count = 0;
    collect(data, false, names);
    const char **shortened = keep_array(json_object_size(names), sizeof *shortened);
    json_object_foreach (names, symbol, name)
        shortened[count++] = symbol;
    shorten_symbols(shortened, count, NAME_WIDTH);
    json_object_foreach (names, symbol, name)
        json_object_set_new(
            names, symbol,
            json_pack("[oo]", json_text(*shortened++), json_text(demangled(symbol))));
    return names;
}
