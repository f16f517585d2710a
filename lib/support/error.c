#include "pgolens/error.h"

#include <stdarg.h>
#include <stdio.h>

bool pgolens_fail(struct pgolens_error *error, enum pgolens_cause cause, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    error->cause = cause;
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return false;
}
