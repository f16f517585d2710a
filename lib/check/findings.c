#include "lib/check/findings.h"

#include <math.h>

#include "lib/support/pool_append.h"

double pgolens_audit_share(const struct pgolens_audit *audit, double weight)
{
    return audit->total_weight > 0 ? weight / audit->total_weight : 0;
}

double pgolens_audit_used_share(const struct pgolens_audit *audit)
{
    if (audit->dump_count == 0)
        return NAN;
    return pgolens_audit_share(audit, audit->exact_weight + audit->inferred_weight);
}

void pgolens_audit_note(struct pgolens_audit *audit, struct pgolens_notices *list,
                        struct pgolens_notice notice)
{
    notice.function = notice.function ? notice.function : "";
    audit->failed |=
        !notice.cause || !PGOLENS_PUSH(&audit->storage, list->items, list->count, notice);
}

void pgolens_audit_problem(struct pgolens_audit *audit, enum pgolens_finding kind, const char *file,
                           const char *cause)
{
    struct pgolens_notice notice = {.kind = kind, .file = file, .cause = cause, .share = NAN};
    pgolens_audit_note(audit, &audit->problems, notice);
}

void pgolens_profile_problem(struct pgolens_audit *audit, enum pgolens_finding kind,
                             const struct pgolens_audited_profile *profile, const char *cause)
{
    struct pgolens_notice notice = {.kind = kind, .file = profile->path, .cause = cause};
    notice.share = pgolens_audit_share(audit, profile->weight);
    pgolens_audit_note(audit, &audit->problems, notice);
}

void pgolens_unit_problem(struct pgolens_audit *audit, enum pgolens_finding kind,
                          const struct pgolens_dump *dump, double share, const char *cause)
{
    struct pgolens_notice notice = {
        .kind = kind, .file = dump->source, .cause = cause, .dump = dump, .share = share};
    pgolens_audit_note(audit, &audit->problems, notice);
}

struct pgolens_notice pgolens_notice_at(const struct pgolens_audited_profile *profile,
                                        struct pgolens_place place, const char *function)
{
    if (!*place.file)
        return (struct pgolens_notice){.file = profile->path};
    /* A packed profile names its files from the project, and not as any compile does. */
    return (struct pgolens_notice){.file = place.file,
                                   .line = place.line,
                                   .function = function,
                                   .dump = profile->packed ? NULL : profile->reader};
}
