/* What training missed. */
#ifndef PGOLENS_CHECK_UNTRAINED_H
#define PGOLENS_CHECK_UNTRAINED_H

#include "lib/check/findings.h"

/* Notes the runs that did next to nothing, and the units and large functions that never ran. */
void pgolens_audit_untrained(struct pgolens_audit *audit);

/* Notes a loop that ran so long that the other code looks cold. */
void pgolens_audit_dominant_loop(struct pgolens_audit *audit);

#endif
