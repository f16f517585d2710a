/* The optimiser may leave nothing of a unit for a link to see, so units are judged in groups: those
   that ran in the same modules. */
#include "lib/check/lto_links.h"

#include <math.h>

#include "lib/support/hash.h"
#include "lib/support/number_set.h"

static bool ran_under_lto(const struct pgolens_audited_dump *entry)
{
    bool ran = false;
    for (size_t i = 0; i < entry->dump->function_count; i++)
        ran |= entry->dump->functions[i].state == PGOLENS_PROFILE_RAN;
    return ran && entry->dump->stage == PGOLENS_STAGE_LTO_COMPILE;
}

static uint32_t group_of(const struct pgolens_audited_dump *entry)
{
    if (!entry->profile)
        return 0;
    const struct pgolens_digest *unit = &entry->profile->digest;
    if (unit->module_count == 0)
        return (uint32_t)pgolens_hash_number(unit->runs, unit->sum_max);
    return (uint32_t)pgolens_hash(0, unit->modules, unit->module_count * sizeof *unit->modules);
}

/* An earlier link leaves its dump behind, so that must be no older than the compile's. */
static bool was_linked(const struct pgolens_audit *audit, const struct pgolens_set *links,
                       const struct pgolens_audited_dump *entry)
{
    struct pgolens_related found = pgolens_set_related(links, (uint32_t)entry->dump->unit);
    for (uint32_t i = 0; i < found.count; i++)
        if (audit->dumps[(uint32_t)found.items[i]].written >= entry->written)
            return true;
    return false;
}

static void judge_group(struct pgolens_audit *audit, const struct pgolens_set *links,
                        struct pgolens_related members)
{
    for (uint32_t i = 0; i < members.count; i++)
        if (was_linked(audit, links, &audit->dumps[(uint32_t)members.items[i]]))
            return;
    pgolens_unit_problem(audit, PGOLENS_FINDING_LTO_LINK,
                         audit->dumps[(uint32_t)members.items[0]].dump, NAN,
                         "it was compiled with -flto, but no LTO link has had the plugin since: "
                         "put -fplugin=pgolens on the link line too");
}

void pgolens_audit_links(struct pgolens_audit *audit)
{
    struct pgolens_set links = {0}, groups = {0};
    for (size_t i = 0; i < audit->dump_count; i++) {
        const struct pgolens_dump *dump = audit->dumps[i].dump;
        for (size_t k = 0; k < dump->linked_count; k++)
            pgolens_set_relate(&links, (uint32_t)dump->linked[k], (uint32_t)i);
        if (ran_under_lto(&audit->dumps[i]))
            pgolens_set_relate(&groups, group_of(&audit->dumps[i]), (uint32_t)i);
    }
    audit->failed |= !pgolens_set_seal(&links) || !pgolens_set_seal(&groups);
    for (size_t i = 0; i < groups.count;) {
        struct pgolens_related members =
            pgolens_set_related(&groups, (uint32_t)(groups.items[i] >> 32));
        judge_group(audit, &links, members);
        i += members.count;
    }
    pgolens_set_free(&links);
    pgolens_set_free(&groups);
}
