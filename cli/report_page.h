/* The report's page: the files of cli/page, put together around the data. */
#ifndef PGOLENS_CLI_REPORT_PAGE_H
#define PGOLENS_CLI_REPORT_PAGE_H

#include "json.h"
#include "lib/bytes.h"

/* Appends the whole page to PAGE. */
void report_page(const json_t *data, struct pgolens_bytes *page);

#endif
