/* JSON output, on top of Jansson.  Pass these values to json_pack as "o". */
#ifndef PGOLENS_CLI_COMMON_JSON_H
#define PGOLENS_CLI_COMMON_JSON_H

#include <jansson.h>
#include <stdint.h>

/* Any bytes as a string; Jansson's own "s" would drop a record whose path is not UTF-8. */
json_t *json_text(const char *text);

/* An integer; a real beyond 2^63. */
json_t *json_count(uint64_t count);

/* A real, or null if NUMBER is not finite. */
json_t *json_figure(double number);

/* Writes VALUE to stdout, and releases it. */
void print_json(json_t *value);

#endif
