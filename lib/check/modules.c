#include "lib/check/modules.h"

#include "lib/support/number_set.h"

/* Lists the modules whose units are all there: see unit_map.h. */
static bool find_whole_modules(const struct pgolens_audit *audit, struct pgolens_set *whole)
{
    struct pgolens_set members = {0};
    for (size_t i = 0; i < audit->profile_count; i++) {
        const struct pgolens_digest *unit = &audit->profiles[i].digest;
        for (uint32_t k = 0; k < unit->module_count; k++)
            pgolens_set_relate(&members, PGOLENS_MODULE_ID(unit->modules[k]), unit->map_checksum);
    }
    bool sealed = pgolens_set_seal(&members);
    for (size_t i = 0; i < members.count;) {
        uint32_t module = PGOLENS_MODULE_ID(members.items[i]), sum = 0;
        for (; i < members.count && PGOLENS_MODULE_ID(members.items[i]) == module; i++)
            sum += (uint32_t)members.items[i];
        if (sum == module)
            pgolens_set_add(whole, module);
    }
    pgolens_set_free(&members);
    return pgolens_set_seal(whole) && sealed;
}

static uint64_t highest_count(const struct pgolens_audit *audit)
{
    uint64_t highest = 0;
    for (size_t i = 0; i < audit->profile_count; i++) {
        const struct pgolens_digest *unit = &audit->profiles[i].digest;
        for (uint32_t k = 0; k < unit->activity_count; k++)
            if (unit->activities[k].max_count > highest)
                highest = unit->activities[k].max_count;
    }
    return highest;
}

void pgolens_audit_find_gaps(struct pgolens_audit *audit)
{
    struct pgolens_set whole = {0};
    uint64_t highest = highest_count(audit);
    audit->failed |= !find_whole_modules(audit, &whole);
    for (size_t i = 0; i < audit->profile_count && !audit->lacks_hottest; i++) {
        const struct pgolens_digest *unit = &audit->profiles[i].digest;
        bool in_whole = unit->module_count == 0;
        for (uint32_t k = 0; k < unit->module_count; k++)
            in_whole |= pgolens_set_has(&whole, PGOLENS_MODULE_ID(unit->modules[k]));
        if (in_whole || audit->profiles[i].excluded)
            continue;
        /* sum_max adds up the highest count of each run, in whichever unit that lay. */
        audit->lacks_hottest = unit->runs > 0 && unit->sum_max / unit->runs > highest;
        if (!audit->linked_with_missing || audit->lacks_hottest)
            audit->linked_with_missing = audit->profiles[i].path;
    }
    pgolens_set_free(&whole);
}

void pgolens_audit_gaps(struct pgolens_audit *audit)
{
    for (size_t i = 0; i < audit->profile_count; i++)
        if (audit->profiles[i].fault)
            return;
    if (!audit->linked_with_missing || (audit->dump_count > 0 && !audit->lacks_hottest))
        return;
    pgolens_audit_problem(
        audit, PGOLENS_FINDING_INCOMPLETE, audit->linked_with_missing,
        PGOLENS_AUDIT_TEXT(audit,
                           "a unit that was linked with this one%s has no profile here: it is "
                           "missing, was overwritten by another build, or lies outside this "
                           "directory; name the whole tree, or train again",
                           audit->lacks_hottest ? ", and holds the hottest code," : ""));
}
