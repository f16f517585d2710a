/* What goes to stderr. */
#ifndef PGOLENS_CLI_COMMON_MESSAGES_H
#define PGOLENS_CLI_COMMON_MESSAGES_H

#include <stddef.h>

/* Writes "pgolens: ", the message made harmless, and a newline. */
void complain(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Reports that DONE of TOTAL steps of WHAT, such as "reading dumps", are over.  Call it at every
   step: quick work stays silent, and the last step clears the line. */
void progress(const char *what, size_t done, size_t total);

#endif
