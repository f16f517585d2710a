#include "cli/common/json.h"

#include <math.h>

#include "cli/common/memory.h"
#include "cli/common/text.h"

json_t *json_text(const char *text)
{
    return must(json_string(valid_utf8(text)));
}

json_t *json_count(uint64_t count)
{
    return must(count <= INT64_MAX ? json_integer((json_int_t)count) : json_real((double)count));
}

json_t *json_figure(double number)
{
    return must(isfinite(number) ? json_real(number) : json_null());
}

void print_json(json_t *value)
{
    /* Fifteen digits give 99.9 back as it was typed. */
    json_dumpf(must(value), stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(15));
    putchar('\n');
    json_decref(value);
}
