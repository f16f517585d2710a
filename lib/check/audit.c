#include "lib/check/audit.h"

#include "lib/check/gate.h"
#include "lib/check/lto_links.h"
#include "lib/check/modules.h"
#include "lib/check/profile_health.h"
#include "lib/check/profile_use.h"
#include "lib/check/scope.h"
#include "lib/check/staleness.h"
#include "lib/check/untrained.h"

bool pgolens_audit_run(struct pgolens_audit *audit, struct pgolens_error *error)
{
    pgolens_audit_match(audit);
    pgolens_audit_find_gaps(audit);
    pgolens_audit_narrow(audit);
    pgolens_audit_health(audit);
    pgolens_audit_gaps(audit);
    if (audit->dump_count > 0) {
        pgolens_audit_use(audit);
        pgolens_audit_staleness(audit);
        pgolens_audit_links(audit);
    }
    pgolens_audit_untrained(audit);
    pgolens_audit_dominant_loop(audit);
    pgolens_notices_sort(&audit->problems);
    pgolens_notices_sort(&audit->remarks);
    return !audit->failed || pgolens_out_of_memory(error);
}

void pgolens_audit_free(struct pgolens_audit *audit)
{
    pgolens_pool_free(&audit->storage);
}
