#include "lib/check/scope.h"

#include <stdlib.h>
#include <string.h>

#include "lib/check/path_advice.h"
#include "lib/profiles/probe_programs.h"
#include "lib/support/number_set.h"

static int by_real_path(const void *path, const void *profile)
{
    return strcmp(path, ((const struct pgolens_audited_profile *)profile)->real_path);
}

/* A tree that was moved or copied after the build still has the key that the dump recorded. */
static struct pgolens_audited_profile *find_by_key(const struct pgolens_audit *audit,
                                                   const struct pgolens_set *keys,
                                                   const struct pgolens_audited_dump *entry)
{
    struct pgolens_related candidates = pgolens_set_related(keys, (uint32_t)entry->dump->unit);
    struct pgolens_audited_profile *best = NULL;
    for (uint32_t i = 0; i < candidates.count; i++) {
        struct pgolens_audited_profile *profile = &audit->profiles[(uint32_t)candidates.items[i]];
        if (profile->digest.key == entry->dump->unit &&
            (!best || pgolens_path_likeness(profile->real_path, entry->wanted) >
                          pgolens_path_likeness(best->real_path, entry->wanted)))
            best = profile;
    }
    return best;
}

static void tie(struct pgolens_audit *audit)
{
    struct pgolens_set keys = {0};
    for (size_t i = 0; i < audit->profile_count; i++) {
        audit->profiles[i].reader = NULL;
        if (audit->profiles[i].digest.key)
            pgolens_set_relate(&keys, (uint32_t)audit->profiles[i].digest.key, (uint32_t)i);
    }
    audit->failed |= !pgolens_set_seal(&keys);
    for (size_t i = 0; i < audit->dump_count; i++) {
        struct pgolens_audited_dump *entry = &audit->dumps[i];
        entry->profile = NULL;
        if (entry->dump->stage == PGOLENS_STAGE_LTO_LINK || audit->profile_count == 0)
            continue;
        entry->profile = bsearch(entry->wanted, audit->profiles, audit->profile_count,
                                 sizeof *audit->profiles, by_real_path);
        if (!entry->profile && entry->dump->profile_found)
            entry->profile = find_by_key(audit, &keys, entry);
        if (entry->profile)
            entry->profile->reader = entry->dump;
    }
    pgolens_set_free(&keys);
}

void pgolens_audit_match(struct pgolens_audit *audit)
{
    tie(audit);
    for (size_t i = 0; i < audit->profile_count; i++)
        audit->profiles[i].excluded |= pgolens_is_probe_program(audit->profiles[i].path);
    for (size_t i = 0; i < audit->dump_count; i++) {
        struct pgolens_audited_dump *entry = &audit->dumps[i];
        entry->excluded |= pgolens_is_probe_program(entry->dump->source) ||
                           pgolens_is_probe_program(entry->dump->profile) ||
                           (entry->profile && entry->profile->excluded);
    }
    /* One unit of a packed profile may serve several compiles. */
    for (size_t i = 0; i < audit->dump_count; i++)
        if (audit->dumps[i].profile && audit->dumps[i].excluded)
            audit->dumps[i].profile->excluded = true;
    for (size_t i = 0; i < audit->dump_count; i++)
        if (audit->dumps[i].profile && !audit->dumps[i].excluded)
            audit->dumps[i].profile->excluded = false;
}

void pgolens_audit_narrow(struct pgolens_audit *audit)
{
    size_t profile_count = 0, dump_count = 0;
    for (size_t i = 0; i < audit->profile_count; i++)
        if (!audit->profiles[i].excluded)
            audit->profiles[profile_count++] = audit->profiles[i];
    for (size_t i = 0; i < audit->dump_count; i++)
        if (!audit->dumps[i].excluded)
            audit->dumps[dump_count++] = audit->dumps[i];
    audit->profile_count = profile_count;
    audit->dump_count = dump_count;
    tie(audit);
}
