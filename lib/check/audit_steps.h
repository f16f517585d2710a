/* The parts of an audit. */
#ifndef PGOLENS_CHECK_AUDIT_STEPS_H
#define PGOLENS_CHECK_AUDIT_STEPS_H

#include "lib/check/audit.h"
#include "lib/support/pool.h"

#define PGOLENS_AUDIT_TEXT(audit, ...) pgolens_pool_format(&(audit)->storage, __VA_ARGS__)

/* Notes a problem of a whole file. */
void pgolens_audit_problem(struct pgolens_audit *audit, const char *kind, const char *file,
                           const char *cause);

/* Ties each dump to its profile. */
void pgolens_audit_match(struct pgolens_audit *audit);

/* What the dumps tell: which profiles were used, and whether they fitted. */
void pgolens_audit_use(struct pgolens_audit *audit);

/* Whether each program that was compiled with -flto was linked with the plugin too. */
void pgolens_audit_links(struct pgolens_audit *audit);

#endif
