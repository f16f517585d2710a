#include "lib/check/profile_health.h"

#include <stdlib.h>

#include "lib/support/number_set.h"
#include "lib/summary/build.h"

/* A loop dominates from this share of all execution. */
#define DOMINANT_SHARE 0.9

struct release {
    unsigned major, minor;
};

static struct release release_of_profile(const struct pgolens_digest *digest)
{
    return (struct release){digest->gcc_major, (digest->version >> 8 & 0xff) - '0'};
}

static struct release release_of_dump(const struct pgolens_dump *dump)
{
    char *end = NULL;
    struct release release = {(unsigned)strtoul(dump->compiler, &end, 10), 0};
    release.minor = *end == '.' ? (unsigned)strtoul(end + 1, NULL, 10) : 0;
    return release;
}

static void blame_version(struct pgolens_audit *audit, struct pgolens_audited_profile *profile,
                          const char *expected)
{
    struct release own = release_of_profile(&profile->digest);
    profile->fault_kind = pgolens_fault_kind(PGOLENS_CAUSE_VERSION);
    profile->fault =
        PGOLENS_AUDIT_TEXT(audit, "the profile is from another version, GCC %u.%u, not %s",
                           own.major, own.minor, expected ? expected : "");
    audit->failed |= !expected || !profile->fault;
}

/* GCC takes no profile of another release, even a minor one.  A profile that no dump names is
   judged by the compiler of the dumps, or else by the other profiles. */
static void judge_versions(struct pgolens_audit *audit)
{
    size_t compilers[PGOLENS_GCC_MAJORS] = {0}, profiles[PGOLENS_GCC_MAJORS] = {0};
    for (size_t i = 0; i < audit->dump_count; i++) {
        struct pgolens_audited_profile *profile = audit->dumps[i].profile;
        struct release compiler = release_of_dump(audit->dumps[i].dump);
        compilers[compiler.major % PGOLENS_GCC_MAJORS]++;
        if (!profile || profile->fault || !profile->digest.version || !compiler.major)
            continue;
        struct release own = release_of_profile(&profile->digest);
        if (own.major != compiler.major || own.minor != compiler.minor)
            blame_version(audit, profile, audit->dumps[i].dump->compiler);
    }
    for (size_t i = 0; i < audit->profile_count; i++)
        profiles[audit->profiles[i].digest.gcc_major % PGOLENS_GCC_MAJORS]++;
    compilers[0] = profiles[0] = 0;
    unsigned expected = pgolens_commonest_gcc(compilers);
    expected = expected ? expected : pgolens_commonest_gcc(profiles);
    for (size_t i = 0; i < audit->profile_count; i++) {
        struct pgolens_audited_profile *profile = &audit->profiles[i];
        if (!profile->fault && !profile->used && profile->digest.version &&
            profile->digest.gcc_major != expected)
            blame_version(audit, profile, PGOLENS_AUDIT_TEXT(audit, "%u", expected));
    }
}

static void judge_counts(struct pgolens_audit *audit, const struct pgolens_audited_profile *profile)
{
    const struct pgolens_activity *worst = NULL;
    size_t racy = 0;
    for (uint32_t i = 0; i < profile->digest.activity_count; i++) {
        const struct pgolens_activity *activity = &profile->digest.activities[i];
        audit->total_weight += activity->weight;
        racy += activity->racy;
        if (activity->racy && (!worst || activity->weight > worst->weight))
            worst = activity;
    }
    if (!worst)
        return;
    const char *cause = PGOLENS_AUDIT_TEXT(
        audit,
        "the counts of %zu function%s are inconsistent, as after a race between threads: delete "
        "the profile and train with -fprofile-update=atomic",
        racy, racy == 1 ? "" : "s");
    pgolens_audit_note(audit, &audit->problems,
                       (struct pgolens_notice){"racy", profile->path, cause, worst->name, 0});
}

static void judge_profiles(struct pgolens_audit *audit)
{
    for (size_t i = 0; i < audit->profile_count; i++) {
        const struct pgolens_audited_profile *profile = &audit->profiles[i];
        if (profile->fault)
            pgolens_audit_problem(
                audit, profile->fault_kind, profile->path,
                PGOLENS_AUDIT_TEXT(audit, "%s; delete it and train again", profile->fault));
        else
            judge_counts(audit, profile);
    }
}

/* Every unit of the program tells the same, so one speaks for all. */
static void judge_forks(struct pgolens_audit *audit)
{
    for (size_t i = 0; i < audit->profile_count; i++)
        if (!audit->profiles[i].fault && audit->profiles[i].digest.counted_twice) {
            pgolens_audit_problem(
                audit, "fork", audit->profiles[i].path,
                "all that ran before a fork was counted twice, since GCC did not see that fork: "
                "train with a GNU dialect such as -std=gnu11 and with -fbuiltin, and call fork by "
                "its name, or call __gcov_reset in the child");
            return;
        }
}

void pgolens_audit_health(struct pgolens_audit *audit)
{
    judge_versions(audit);
    judge_profiles(audit);
    judge_forks(audit);
}

void pgolens_audit_dominant_loop(struct pgolens_audit *audit)
{
    for (size_t i = 0; i < audit->profile_count; i++) {
        const struct pgolens_audited_profile *profile = &audit->profiles[i];
        for (uint32_t k = 0; !profile->fault && k < profile->digest.activity_count; k++) {
            const struct pgolens_activity *loop = &profile->digest.activities[k];
            if (loop->loop_weight <= DOMINANT_SHARE * audit->total_weight)
                continue;
            double tenths = (double)(int)(1000 * loop->loop_weight / audit->total_weight);
            const char *cause = PGOLENS_AUDIT_TEXT(
                audit,
                "one loop dominates the training run, with %.1f%% of it, so other code may look "
                "cold: train on more varied input, or raise -fplugin-arg-pgolens-hot",
                tenths / 10);
            pgolens_audit_note(audit, &audit->remarks,
                               (struct pgolens_notice){"dominant-loop",
                                                       *loop->file ? loop->file : profile->path,
                                                       cause, loop->name, loop->hottest_line});
        }
    }
}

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

void pgolens_audit_modules(struct pgolens_audit *audit)
{
    struct pgolens_set whole = {0};
    audit->failed |= !find_whole_modules(audit, &whole);
    for (size_t i = 0; i < audit->profile_count; i++) {
        const struct pgolens_digest *unit = &audit->profiles[i].digest;
        bool in_whole = unit->module_count == 0;
        for (uint32_t k = 0; k < unit->module_count; k++)
            in_whole |= pgolens_set_has(&whole, PGOLENS_MODULE_ID(unit->modules[k]));
        if (in_whole)
            continue;
        pgolens_audit_problem(audit, "incomplete", audit->profiles[i].path,
                              "a unit that was linked with this one has no profile here: it is "
                              "missing, was overwritten by another build, or lies outside this "
                              "directory");
        break;
    }
    pgolens_set_free(&whole);
}
