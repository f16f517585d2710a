/* Other people's text, and numbers, made fit to show.  Results live until the command ends. */
#ifndef PGOLENS_CLI_COMMON_TEXT_H
#define PGOLENS_CLI_COMMON_TEXT_H

#include <stddef.h>
#include <stdint.h>

/* TEXT with each byte that is not UTF-8 spelled \xNN. */
const char *valid_utf8(const char *text);

/* The same, and control characters too, so that it cannot steer a terminal. */
const char *harmless(const char *text);

/* The columns that harmless TEXT takes. */
size_t text_width(const char *text);

/* 1234567 as "1,234,567". */
const char *count_text(uint64_t count);

/* 0.123 as "12.3%".  Only 0 and 1 give "0%" and "100%". */
const char *share_text(double share);

#endif
