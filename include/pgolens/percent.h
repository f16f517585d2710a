/* Percentages, held exactly. */
#ifndef PGOLENS_PERCENT_H
#define PGOLENS_PERCENT_H

#include <stdbool.h>
#include <stdint.h>

/* Parts per million: 99.9% is 999000. */
typedef uint32_t pgolens_percent;

enum { PGOLENS_PERCENT_ALL = 1000000, PGOLENS_PERCENT_TEXT_SIZE = 16 };

#define PGOLENS_PERCENT_SYNTAX "a number from 0 to 100 with at most four decimal places"

/* The defaults of the plugin's arguments. */
enum {
    PGOLENS_DEFAULT_HOT = 999000,
    PGOLENS_DEFAULT_COLD = 999999,
    PGOLENS_DEFAULT_ICP_CUTOFF = 999900,
    PGOLENS_DEFAULT_SELECT_CUTOFF = 999000,
    PGOLENS_DEFAULT_TRIM_CUTOFF = 990000,
    PGOLENS_DEFAULT_INLINE_CUTOFF = 990000
};

/* Reads TEXT, which must be PGOLENS_PERCENT_SYNTAX and nothing else. */
bool pgolens_percent_parse(const char *text, pgolens_percent *percent);

/* Writes the shortest text that parses back to PERCENT, and returns TEXT. */
char *pgolens_percent_format(pgolens_percent percent, char text[PGOLENS_PERCENT_TEXT_SIZE]);

#endif
