/* Whether each program that was compiled with -flto was linked with the plugin too. */
#ifndef PGOLENS_CHECK_LTO_LINKS_H
#define PGOLENS_CHECK_LTO_LINKS_H

#include "lib/check/findings.h"

void pgolens_audit_links(struct pgolens_audit *audit);

#endif
