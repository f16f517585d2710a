#include "lib/feedback/skip.h"

#include <fnmatch.h>
#include <string.h>

static const char prefix[] = "skip=";

bool pgolens_skips_name(const struct pgolens_settings *asked, const char *name)
{
    const char *arguments = asked->carried.data;
    for (size_t at = 0; at < asked->carried.size; at += strlen(arguments + at) + 1) {
        if (strncmp(arguments + at, prefix, strlen(prefix)) != 0)
            continue;
        /* As it stands too, for `operator[]`, or a path with brackets. */
        const char *pattern = arguments + at + strlen(prefix);
        if (strcmp(pattern, name) == 0 || fnmatch(pattern, name, 0) == 0)
            return true;
    }
    return false;
}

bool pgolens_skips_path(const struct pgolens_settings *asked, const char *path)
{
    while (!pgolens_skips_name(asked, path)) {
        path = strchr(path, '/');
        if (!path)
            return false;
        path++;
    }
    return true;
}
