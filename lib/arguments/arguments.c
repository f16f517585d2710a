#include "lib/arguments/arguments.h"

#include <string.h>

const struct pgolens_argument *pgolens_argument_for(const char *text)
{
    size_t length = strcspn(text, "=");
    for (size_t i = 0; i < pgolens_argument_count; i++)
        if (strlen(pgolens_arguments[i].key) == length &&
            memcmp(pgolens_arguments[i].key, text, length) == 0)
            return &pgolens_arguments[i];
    return NULL;
}

/* Makes TO a copy of FROM, byte for byte, and reads TEXT into it. */
static const struct pgolens_argument *
read_into(struct pgolens_settings *to, const struct pgolens_settings *from, const char *text)
{
    const struct pgolens_argument *argument = pgolens_argument_for(text);
    const char *equals = strchr(text, '=');
    memcpy(to, from, sizeof *to);
    return argument && argument->type->read(equals ? equals + 1 : NULL,
                                            (char *)to + argument->field, to)
               ? argument
               : NULL;
}

bool pgolens_apply_argument(struct pgolens_settings *settings, const char *text)
{
    struct pgolens_settings changed;
    const struct pgolens_argument *argument = read_into(&changed, settings, text);
    if (!argument)
        return false;
    *settings = changed;
    if (!(argument->traits & PGOLENS_ARGUMENT_LOCAL))
        pgolens_bytes_string(&settings->carried, text);
    return true;
}

bool pgolens_argument_is_default(const char *text)
{
    struct pgolens_settings defaults = pgolens_default_settings(), changed;
    return read_into(&changed, &defaults, text) &&
           memcmp((const char *)&changed, (const char *)&defaults, sizeof defaults) == 0;
}

bool pgolens_argument_moves_cutoff(const struct pgolens_settings *settings, const char *text)
{
    struct pgolens_settings changed;
    const struct pgolens_argument *argument = read_into(&changed, settings, text);
    return argument && argument->traits & PGOLENS_ARGUMENT_CUTOFF &&
           memcmp((const char *)&changed + argument->field,
                  (const char *)settings + argument->field, sizeof(pgolens_percent)) != 0;
}

void pgolens_settings_free(struct pgolens_settings *settings)
{
    pgolens_bytes_free(&settings->carried);
}
