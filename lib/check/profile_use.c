#include "lib/check/profile_use.h"

#include <math.h>
#include <string.h>

#include "lib/check/path_advice.h"
#include "lib/support/number_set.h"

#define RECACHE "CCACHE_RECACHE=1"

struct search {
    struct pgolens_audit *audit;
    struct pgolens_set strays; /* from their stems to the profiles that a compile may have missed */
    struct pgolens_set objects; /* and to the bare objects */
    const char **advice;        /* by profile: what would make its compile find it */
    bool flags_can_help;
};

/* A unit of data alone has nothing to count. */
static bool lacks_profile(const struct pgolens_audited_dump *entry)
{
    return entry->dump->stage != PGOLENS_STAGE_LTO_LINK && !entry->dump->profile_found &&
           !entry->profile && entry->dump->function_count > 0;
}

/* The profile most likely to be the one that ENTRY did not find, or null. */
static const struct pgolens_audited_profile *find_stray(const struct search *search,
                                                        const struct pgolens_audited_dump *entry)
{
    struct pgolens_related candidates =
        pgolens_set_related(&search->strays, pgolens_profile_stem(entry->wanted));
    const struct pgolens_audited_profile *best = NULL;
    size_t best_likeness = 0;
    for (uint32_t i = 0; !*entry->dump->packed && i < candidates.count; i++) {
        const struct pgolens_audited_profile *profile =
            &search->audit->profiles[(uint32_t)candidates.items[i]];
        size_t likeness = pgolens_path_likeness(profile->real_path, entry->wanted);
        if (likeness > best_likeness) {
            best = profile;
            best_likeness = likeness;
        }
    }
    return best;
}

/* A build has one set of flags, which must find the profiles that are found already too. */
static bool can_flags_help(const struct search *search)
{
    struct pgolens_audit *audit = search->audit;
    const char *common = NULL;
    for (size_t i = 0; i < audit->dump_count; i++) {
        const struct pgolens_audited_dump *entry = &audit->dumps[i];
        const struct pgolens_audited_profile *profile =
            lacks_profile(entry) ? find_stray(search, entry) : entry->profile;
        if (!profile || profile->packed)
            continue;
        const char *flags = pgolens_path_flags(&audit->storage, entry->wanted, profile->real_path);
        if (!flags || (common && strcmp(common, flags) != 0))
            return false;
        common = flags;
    }
    return true;
}

static const char *advise(const struct search *search, const struct pgolens_audited_dump *entry,
                          const struct pgolens_audited_profile *stray)
{
    if (stray->packed)
        return "name the packed profile that holds it with -fplugin-arg-pgolens-profile=FILE";
    return pgolens_path_advice(&search->audit->storage, entry->dump->directory, entry->wanted,
                               stray->real_path, search->flags_can_help);
}

/* Whether every profile that training wrote is here, and some compile found one. */
static bool has_all_profiles(const struct pgolens_audit *audit)
{
    bool any_read = false;
    for (size_t i = 0; i < audit->profile_count && !any_read; i++)
        any_read = audit->profiles[i].reader && audit->profiles[i].digest.module_count > 0;
    return any_read && !audit->linked_with_missing;
}

static void explain_no_profile(struct search *search, const struct pgolens_audited_dump *entry)
{
    struct pgolens_audit *audit = search->audit;
    const struct pgolens_dump *dump = entry->dump;
    const struct pgolens_audited_profile *stray = find_stray(search, entry);
    const char *cause = NULL;
    double share = NAN;
    if (stray) {
        const char *advice = search->advice[stray - audit->profiles] = advise(search, entry, stray);
        share = stray->reader ? 0 : pgolens_audit_share(audit, stray->weight);
        if (advice)
            cause = PGOLENS_AUDIT_TEXT(audit, "%s is missing, but there is %s; %s", dump->profile,
                                       stray->path, advice);
    } else if (*dump->packed) {
        share = 0;
        cause = PGOLENS_AUDIT_TEXT(audit,
                                   "%s has no unit for this source, which is new or is in no "
                                   "program that ran: train one that has it, or --exclude it",
                                   dump->packed);
    } else if (has_all_profiles(audit)) {
        share = 0;
        cause = "its profile is missing, since it is in none of the programs that were trained: "
                "run one that has it, and let that exit normally, or --exclude it";
    } else {
        cause = PGOLENS_AUDIT_TEXT(audit,
                                   "%s is missing; run a program that was built from this unit "
                                   "with -fprofile-generate, and let it exit normally",
                                   dump->profile);
    }
    pgolens_unit_problem(audit, PGOLENS_FINDING_NO_PROFILE, dump, share, cause);
}

/* An object of PROFILE's unit that is newer than it, and so not the one that was trained. */
static const char *rebuilt_object(const struct search *search,
                                  const struct pgolens_audited_profile *profile)
{
    struct pgolens_related candidates =
        pgolens_set_related(&search->objects, pgolens_profile_stem(profile->real_path));
    for (uint32_t i = 0; i < candidates.count; i++) {
        const struct pgolens_bare_object *object =
            &search->audit->bare_objects[(uint32_t)candidates.items[i]];
        if (object->written > profile->written)
            return object->path;
    }
    return NULL;
}

static void explain_unused(const struct search *search,
                           const struct pgolens_audited_profile *profile)
{
    struct pgolens_audit *audit = search->audit;
    const char *advice = search->advice[profile - audit->profiles];
    const char *object = advice ? NULL : rebuilt_object(search, profile);
    if (object) {
        pgolens_profile_problem(
            audit, PGOLENS_FINDING_NO_DUMP, profile,
            PGOLENS_AUDIT_TEXT(audit,
                               "%s was built after training and has no dump, as when ccache serves "
                               "an object: build it with " RECACHE " and -fplugin-arg-pgolens-dump",
                               object));
        return;
    }
    if (!advice)
        advice = profile->packed ? "its source is gone or was not compiled: train again, or "
                                   "--exclude it"
                                 : "compile its unit with -fprofile-use -fplugin-arg-pgolens-dump, "
                                   "or delete it";
    pgolens_profile_problem(audit, PGOLENS_FINDING_UNUSED, profile,
                            PGOLENS_AUDIT_TEXT(audit, "no unit used this profile; %s", advice));
}

bool pgolens_predates_profile(const struct pgolens_audited_dump *entry)
{
    return entry->profile &&
           (!entry->dump->profile_found ||
            (entry->dump->unit && entry->dump->unit != entry->profile->digest.key));
}

static void explain_outdated(struct pgolens_audit *audit, const struct pgolens_audited_dump *entry)
{
    pgolens_unit_problem(audit, PGOLENS_FINDING_OUTDATED, entry->dump,
                         pgolens_audit_share(audit, entry->profile->weight),
                         PGOLENS_AUDIT_TEXT(audit,
                                            "it was compiled before %s was trained; compile it "
                                            "again, under ccache with " RECACHE,
                                            entry->profile->path));
}

static bool prepare(struct search *search)
{
    struct pgolens_audit *audit = search->audit;
    for (size_t i = 0; i < audit->profile_count; i++) {
        const char *path = audit->profiles[i].real_path;
        if (!audit->profiles[i].reader || strstr(path, "/.libs/"))
            pgolens_set_relate(&search->strays, pgolens_profile_stem(path), (uint32_t)i);
    }
    for (size_t i = 0; i < audit->bare_object_count; i++)
        pgolens_set_relate(&search->objects, pgolens_profile_stem(audit->bare_objects[i].path),
                           (uint32_t)i);
    search->advice = (const char **)pgolens_pool_array(&audit->storage, audit->profile_count,
                                                       sizeof *search->advice);
    return pgolens_set_seal(&search->strays) && pgolens_set_seal(&search->objects) &&
           search->advice;
}

void pgolens_audit_use(struct pgolens_audit *audit)
{
    struct search search = {.audit = audit};
    audit->failed |= !prepare(&search);
    search.flags_can_help = can_flags_help(&search);
    for (size_t i = 0; !audit->failed && i < audit->dump_count; i++) {
        const struct pgolens_audited_dump *entry = &audit->dumps[i];
        if (lacks_profile(entry))
            explain_no_profile(&search, entry);
        else if (pgolens_predates_profile(entry) && !entry->profile->fault)
            explain_outdated(audit, entry);
    }
    for (size_t i = 0; !audit->failed && i < audit->profile_count; i++)
        if (!audit->profiles[i].reader && !audit->profiles[i].fault)
            explain_unused(&search, &audit->profiles[i]);
    pgolens_set_free(&search.strays);
    pgolens_set_free(&search.objects);
}
