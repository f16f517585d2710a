#include "lib/support/source_path.h"

#include <stdbool.h>
#include <string.h>

#include "lib/support/pool.h"

char *pgolens_source_path(void **pool, const char *directory, const char *file)
{
    char *path = *file == '/' || !*directory ? pgolens_pool_string(pool, file)
                                             : pgolens_pool_format(pool, "%s/%s", directory, file);
    if (!path)
        return NULL;
    char *start = path + (*path == '/'), *out = start;
    size_t depth = 0;
    for (const char *part = start; *part;) {
        size_t length = strcspn(part, "/");
        const char *next = part + length + (part[length] == '/');
        bool up = length == 2 && !strncmp(part, "..", 2);
        if (up && depth > 0) {
            depth--;
            while (out > start && *--out != '/')
                continue;
        } else if (length > 1 || (length == 1 && *part != '.')) {
            depth += !up;
            if (out > start)
                *out++ = '/';
            memmove(out, part, length);
            out += length;
        }
        part = next;
    }
    *out = '\0';
    return path;
}
