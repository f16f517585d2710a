/* The report's page: the files of cli/report/page, put together around the data. */
#ifndef PGOLENS_CLI_REPORT_PAGE_H
#define PGOLENS_CLI_REPORT_PAGE_H

#include "cli/common/json.h"
#include "pgolens/bytes.h"

/* Appends the whole page to PAGE. */
void report_page(const json_t *data, struct pgolens_bytes *page);

#endif
