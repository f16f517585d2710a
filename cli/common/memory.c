#include "cli/common/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/common/command.h"

void *kept_pool;

void *must(void *memory)
{
    if (!memory) {
        fputs("pgolens: out of memory\n", stderr);
        exit(EXIT_BAD_INPUT);
    }
    return memory;
}

void *keep_array(size_t count, size_t item_size)
{
    return must(pgolens_pool_array(&kept_pool, count, item_size));
}

char *keep_format(const char *format, ...)
{
    va_list arguments;
    char *text = NULL;
    va_start(arguments, format);
    must(vasprintf(&text, format, arguments) < 0 ? NULL : text);
    va_end(arguments);
    char *kept = must(pgolens_pool_string(&kept_pool, text));
    free(text);
    return kept;
}
