#include "lib/check/audit.h"

#include "lib/check/lto_links.h"
#include "lib/check/profile_health.h"
#include "lib/check/profile_use.h"

bool pgolens_audit_run(struct pgolens_audit *audit, struct pgolens_error *error)
{
    pgolens_audit_match(audit);
    pgolens_audit_health(audit);
    if (audit->dump_count > 0) {
        pgolens_audit_use(audit);
        pgolens_audit_links(audit);
    } else if (audit->problems.count == 0) {
        pgolens_audit_modules(audit);
    }
    pgolens_audit_dominant_loop(audit);
    return !audit->failed || pgolens_out_of_memory(error);
}

void pgolens_audit_free(struct pgolens_audit *audit)
{
    pgolens_pool_free(&audit->storage);
}
