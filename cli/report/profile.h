/* What the report says about the state of the profile. */
#ifndef PGOLENS_CLI_REPORT_PROFILE_H
#define PGOLENS_CLI_REPORT_PROFILE_H

#include "cli/report/sources.h"

/* {checked, shares, notices}: what `pgolens check PATH` finds, the damaged dumps, and the plugin's
   notes.  The dumps of SOURCES were read from PATH. */
json_t *report_profile_json(struct report_sources *sources, const char *path);

#endif
