#include "lib/check/profile_use.h"

#include <stdlib.h>
#include <string.h>

#include "lib/support/number_set.h"
#include "lib/check/path_advice.h"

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

void pgolens_audit_match(struct pgolens_audit *audit)
{
    struct pgolens_set keys = {0};
    for (size_t i = 0; i < audit->profile_count; i++)
        if (audit->profiles[i].digest.key)
            pgolens_set_relate(&keys, (uint32_t)audit->profiles[i].digest.key, (uint32_t)i);
    audit->failed |= !pgolens_set_seal(&keys);
    for (size_t i = 0; audit->profile_count > 0 && i < audit->dump_count; i++) {
        struct pgolens_audited_dump *entry = &audit->dumps[i];
        if (entry->dump->stage == PGOLENS_STAGE_LTO_LINK)
            continue;
        entry->profile = bsearch(entry->wanted, audit->profiles, audit->profile_count,
                                 sizeof *audit->profiles, by_real_path);
        if (!entry->profile && entry->dump->profile_found)
            entry->profile = find_by_key(audit, &keys, entry);
        if (entry->profile)
            entry->profile->used = true;
    }
    pgolens_set_free(&keys);
}

static void note_function(struct pgolens_audit *audit, struct pgolens_notices *list,
                          const char *kind, const struct pgolens_dump_function *function,
                          const char *cause)
{
    pgolens_audit_note(audit, list,
                       (struct pgolens_notice){kind, function->place.file, cause,
                                               function->assembler_name, function->place.line});
}

/* Adds the functions that took their counts to USED, by profile.  Ident 0 stands for all of them,
   which includes those that no dump lists, such as thunks. */
static void judge_functions(struct pgolens_audit *audit, const struct pgolens_audited_dump *entry,
                            struct pgolens_set *used)
{
    size_t earlier_problems = audit->problems.count;
    bool any_moved = false;
    for (size_t i = 0; i < entry->dump->function_count; i++) {
        const struct pgolens_dump_function *function = &entry->dump->functions[i];
        if (function->state == PGOLENS_PROFILE_MISMATCHED)
            note_function(audit, &audit->problems, "stale", function,
                          "stale: its control flow has changed since training, so its counts do "
                          "not match; train again");
        else if (function->state == PGOLENS_PROFILE_MISSING)
            note_function(audit, &audit->problems, "stale", function,
                          "stale: the profile lacks this function, which is new, or is static and "
                          "was trained under another -o; train again");
        else if (entry->profile)
            pgolens_set_relate(used, (uint32_t)(entry->profile - audit->profiles), function->ident);
        if (function->moved && function->state == PGOLENS_PROFILE_RAN && !any_moved) {
            note_function(audit, &audit->remarks, "moved", function,
                          "its line or file name has changed since training; the counts still fit");
            any_moved = true;
        }
    }
    if (entry->profile && audit->problems.count == earlier_problems)
        pgolens_set_relate(used, (uint32_t)(entry->profile - audit->profiles), 0);
}

static void add_used_weight(struct pgolens_audit *audit, const struct pgolens_set *used)
{
    for (size_t i = 0; i < audit->profile_count; i++) {
        const struct pgolens_digest *unit = &audit->profiles[i].digest;
        bool whole = pgolens_set_has(used, (uint64_t)i << 32);
        for (uint32_t k = 0; k < unit->activity_count; k++)
            if (whole || pgolens_set_has(used, (uint64_t)i << 32 | unit->activities[k].ident))
                audit->used_weight += unit->activities[k].weight;
    }
}

/* The profile most likely to be the one that ENTRY did not find; SIZE_MAX if there is none. */
static size_t find_stray(const struct pgolens_audit *audit, const struct pgolens_set *stems,
                         const struct pgolens_audited_dump *entry)
{
    struct pgolens_related candidates =
        pgolens_set_related(stems, pgolens_profile_stem(entry->wanted));
    size_t best = SIZE_MAX, best_likeness = 0;
    for (uint32_t i = 0; i < candidates.count; i++) {
        const struct pgolens_audited_profile *profile =
            &audit->profiles[(uint32_t)candidates.items[i]];
        size_t likeness = pgolens_path_likeness(profile->real_path, entry->wanted);
        if (likeness > best_likeness) {
            best = (uint32_t)candidates.items[i];
            best_likeness = likeness;
        }
    }
    return best;
}

/* Leaves advice for the stray profile, if there is one, in its place in ADVICE. */
static void explain_no_profile(struct pgolens_audit *audit, const struct pgolens_set *stems,
                               const struct pgolens_audited_dump *entry, const char **advice)
{
    const struct pgolens_dump *dump = entry->dump;
    size_t stray = find_stray(audit, stems, entry);
    const char *cause = NULL;
    if (stray == SIZE_MAX) {
        cause = PGOLENS_AUDIT_TEXT(audit,
                                   "no profile: %s is missing; run a program that was built from "
                                   "this unit with -fprofile-generate, and let it exit normally",
                                   dump->profile);
    } else {
        advice[stray] = pgolens_path_advice(&audit->storage, dump->directory, entry->wanted,
                                            audit->profiles[stray].real_path);
        if (advice[stray])
            cause = PGOLENS_AUDIT_TEXT(audit, "no profile: %s is missing, but there is %s; %s",
                                       dump->profile, audit->profiles[stray].path, advice[stray]);
    }
    pgolens_audit_problem(audit, "no-profile", dump->source, cause);
}

static void judge_paths(struct pgolens_audit *audit)
{
    struct pgolens_set stems = {0};
    const char **advice =
        (const char **)pgolens_pool_array(&audit->storage, audit->profile_count, sizeof *advice);
    for (size_t i = 0; i < audit->profile_count; i++) {
        const char *path = audit->profiles[i].real_path;
        if (!audit->profiles[i].used || strstr(path, "/.libs/"))
            pgolens_set_relate(&stems, pgolens_profile_stem(path), (uint32_t)i);
    }
    audit->failed |= !pgolens_set_seal(&stems) || !advice;
    for (size_t i = 0; advice && i < audit->dump_count; i++) {
        const struct pgolens_audited_dump *entry = &audit->dumps[i];
        /* A unit of data alone has nothing to count. */
        if (entry->dump->stage != PGOLENS_STAGE_LTO_LINK && !entry->dump->profile_found &&
            !entry->profile && entry->dump->function_count > 0)
            explain_no_profile(audit, &stems, entry, advice);
    }
    for (size_t i = 0; advice && i < audit->profile_count; i++)
        if (!audit->profiles[i].used && !audit->profiles[i].fault)
            pgolens_audit_problem(
                audit, "unused", audit->profiles[i].path,
                PGOLENS_AUDIT_TEXT(audit, "unused: no unit used this profile; %s",
                                   advice[i] ? advice[i]
                                             : "compile its unit with -fprofile-use "
                                               "-fplugin-arg-pgolens-dump, or delete it"));
    pgolens_set_free(&stems);
}

static bool predates_profile(const struct pgolens_audited_dump *entry)
{
    return entry->profile &&
           (!entry->dump->profile_found ||
            (entry->dump->unit && entry->dump->unit != entry->profile->digest.key));
}

void pgolens_audit_use(struct pgolens_audit *audit)
{
    struct pgolens_set used = {0};
    judge_paths(audit);
    for (size_t i = 0; i < audit->dump_count; i++) {
        const struct pgolens_audited_dump *entry = &audit->dumps[i];
        if (entry->profile && entry->profile->fault)
            continue;
        if (predates_profile(entry))
            pgolens_audit_problem(
                audit, "outdated", entry->dump->source,
                PGOLENS_AUDIT_TEXT(audit, "it was compiled before %s was trained; compile it again",
                                   entry->profile->path));
        else if (entry->dump->profile_found)
            judge_functions(audit, entry, &used);
    }
    audit->failed |= !pgolens_set_seal(&used);
    add_used_weight(audit, &used);
    pgolens_set_free(&used);
}
