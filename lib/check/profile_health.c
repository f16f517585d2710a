#include "lib/check/profile_health.h"

#include <stdlib.h>

#include "lib/summary/build.h"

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
    profile->fault_kind = PGOLENS_FINDING_VERSION;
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
        if (!profile->fault && !profile->reader && profile->digest.version &&
            profile->digest.gcc_major != expected)
            blame_version(audit, profile, PGOLENS_AUDIT_TEXT(audit, "%u", expected));
    }
}

/* Gives the number of the functions whose counts contradict each other, among those that have a
   musttail call or among those that have none, and a NOTICE at the busiest of them. */
static size_t find_miscounted(const struct pgolens_audit *audit,
                              const struct pgolens_audited_profile *profile, bool has_musttail,
                              struct pgolens_notice *notice)
{
    size_t count = 0;
    double most = 0, weight = 0;
    *notice = (struct pgolens_notice){.file = profile->path};
    for (uint32_t i = 0; i < profile->digest.activity_count; i++) {
        const struct pgolens_activity *activity = &profile->digest.activities[i];
        if (!activity->racy || activity->has_musttail != has_musttail)
            continue;
        count++;
        weight += activity->weight;
        if (activity->weight >= most) {
            most = activity->weight;
            notice->function = activity->name;
        }
    }
    notice->share = pgolens_audit_share(audit, weight);
    return count;
}

static void judge_races(struct pgolens_audit *audit, const struct pgolens_audited_profile *profile)
{
    struct pgolens_notice notice;
    size_t count = find_miscounted(audit, profile, false, &notice);
    if (count == 0)
        return;
    notice.kind = PGOLENS_FINDING_RACY;
    notice.cause = PGOLENS_AUDIT_TEXT(
        audit,
        "the counts of %zu function%s are inconsistent, as after a race between threads: delete "
        "the profile and train with -fprofile-update=atomic",
        count, count == 1 ? "" : "s");
    pgolens_audit_note(audit, &audit->problems, notice);
}

/* No training mends these counts, so they are no problem once a compile has taken them. */
static void judge_tail_calls(struct pgolens_audit *audit,
                             const struct pgolens_audited_profile *profile)
{
    struct pgolens_notice notice;
    size_t count = find_miscounted(audit, profile, true, &notice);
    if (count == 0)
        return;
    notice.kind = PGOLENS_FINDING_MUSTTAIL;
    notice.cause = PGOLENS_AUDIT_TEXT(
        audit, "GCC miscounted %zu function%s, as it does around a musttail call%s", count,
        count == 1 ? "" : "s",
        profile->reader ? "; the build took the counts, which may be inexact"
                        : ": compile with -fprofile-correction");
    pgolens_audit_note(audit, profile->reader ? &audit->remarks : &audit->problems, notice);
}

static void weigh_profiles(struct pgolens_audit *audit)
{
    for (size_t i = 0; i < audit->profile_count; i++) {
        struct pgolens_audited_profile *profile = &audit->profiles[i];
        for (uint32_t k = 0; !profile->fault && k < profile->digest.activity_count; k++)
            profile->weight += profile->digest.activities[k].weight;
        audit->total_weight += profile->weight;
    }
}

static void judge_profiles(struct pgolens_audit *audit)
{
    for (size_t i = 0; i < audit->profile_count; i++) {
        const struct pgolens_audited_profile *profile = &audit->profiles[i];
        if (profile->fault) {
            pgolens_audit_problem(
                audit, profile->fault_kind, profile->path,
                PGOLENS_AUDIT_TEXT(audit, "%s; delete it and train again", profile->fault));
        } else {
            judge_races(audit, profile);
            judge_tail_calls(audit, profile);
        }
    }
}

/* Every unit of the program tells the same, so one speaks for all. */
static void judge_forks(struct pgolens_audit *audit)
{
    for (size_t i = 0; i < audit->profile_count; i++)
        if (!audit->profiles[i].fault && audit->profiles[i].digest.counted_twice) {
            pgolens_audit_problem(
                audit, PGOLENS_FINDING_FORK, audit->profiles[i].path,
                "all that ran before a fork was counted twice, since GCC did not see that fork: "
                "train with a GNU dialect such as -std=gnu11 and with -fbuiltin, and call fork by "
                "its name, or call __gcov_reset in the child");
            return;
        }
}

void pgolens_audit_health(struct pgolens_audit *audit)
{
    judge_versions(audit);
    weigh_profiles(audit);
    judge_profiles(audit);
    judge_forks(audit);
}
