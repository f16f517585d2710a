#include "lib/check/findings.h"

#include "lib/support/pool_append.h"

const char *pgolens_fault_kind(enum pgolens_cause cause)
{
    if (cause == PGOLENS_CAUSE_TRUNCATED)
        return "truncated";
    return cause == PGOLENS_CAUSE_VERSION ? "version" : "unreadable";
}

void pgolens_audit_note(struct pgolens_audit *audit, struct pgolens_notices *list,
                        struct pgolens_notice notice)
{
    struct pgolens_notice *item =
        notice.cause ? PGOLENS_APPEND(&audit->storage, list->items, list->count) : NULL;
    if (item)
        *item = notice;
    audit->failed |= !item;
}

void pgolens_audit_problem(struct pgolens_audit *audit, const char *kind, const char *file,
                           const char *cause)
{
    pgolens_audit_note(audit, &audit->problems, (struct pgolens_notice){kind, file, cause, "", 0});
}
