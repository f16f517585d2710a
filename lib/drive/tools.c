#include "lib/drive/tools.h"

#include <stdbool.h>
#include <string.h>

static bool is_version_or_nothing(const char *text)
{
    return !*text || (strchr("-.0123456789", *text) && !text[strspn(text, "-.0123456789")]);
}

/* Whether NAME is [TARGET-]STEM[-VERSION]. */
static bool is_variant_of(const char *name, const char *stem)
{
    for (const char *at = name; (at = strstr(at, stem)); at++)
        if ((at == name || at[-1] == '-') && is_version_or_nothing(at + strlen(stem)))
            return true;
    return false;
}

enum pgolens_tool pgolens_tool_at(const char *path)
{
    static const struct {
        const char *stem;
        enum pgolens_tool tool;
    } known[] = {
        {"cc1", PGOLENS_TOOL_COMPILER},    {"cc1plus", PGOLENS_TOOL_COMPILER},
        {"cc1obj", PGOLENS_TOOL_COMPILER}, {"cc1objplus", PGOLENS_TOOL_COMPILER},
        {"f951", PGOLENS_TOOL_COMPILER},   {"gcc", PGOLENS_TOOL_DRIVER},
        {"g++", PGOLENS_TOOL_DRIVER},      {"cc", PGOLENS_TOOL_DRIVER},
        {"c++", PGOLENS_TOOL_DRIVER},      {"gfortran", PGOLENS_TOOL_DRIVER},
        {"clang", PGOLENS_TOOL_CLANG},     {"clang++", PGOLENS_TOOL_CLANG},
        {"ccache", PGOLENS_TOOL_LAUNCHER}, {"sccache", PGOLENS_TOOL_LAUNCHER},
        {"distcc", PGOLENS_TOOL_LAUNCHER}, {"icecc", PGOLENS_TOOL_LAUNCHER},
    };
    for (size_t i = 0; i < sizeof known / sizeof *known; i++)
        if (is_variant_of(basename(path), known[i].stem))
            return known[i].tool;
    return PGOLENS_TOOL_OTHER;
}
