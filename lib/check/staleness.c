#include "lib/check/staleness.h"

#include <string.h>

#include "lib/check/change_causes.h"
#include "lib/check/profile_use.h"
#include "lib/support/hash.h"
#include "lib/support/number_set.h"

/* Rising, since a function counts by the best use that any compile made of it. */
enum fit { FIT_LOST, FIT_INFERRED, FIT_EXACT };

/* A function that ran in training. */
struct trained {
    const struct pgolens_audited_profile *profile;
    const struct pgolens_activity *activity;
    enum fit fit;
    const struct pgolens_dump *listed_by; /* the last dump that has a function for it */
    const struct pgolens_dump *missed_by; /* the last whose header calls it inferred or lost */
};

struct survey {
    struct pgolens_audit *audit;
    struct trained *functions; /* by profile, in the order of its activities */
    size_t count, *firsts;     /* where each profile's start */
    struct pgolens_set index;  /* from their keys to their numbers */
};

/* A profile with no map has no names. */
static uint32_t key_of(uint64_t unit, const char *name, uint32_t ident)
{
    return (uint32_t)(*name ? pgolens_hash(unit, name, strlen(name))
                            : pgolens_hash_number(unit, ident));
}

static bool list_trained(struct survey *survey)
{
    struct pgolens_audit *audit = survey->audit;
    size_t count = 0;
    for (size_t i = 0; i < audit->profile_count; i++)
        count += audit->profiles[i].digest.activity_count;
    survey->functions = pgolens_pool_array(&audit->storage, count, sizeof *survey->functions);
    survey->firsts = pgolens_pool_array(&audit->storage, audit->profile_count, sizeof(size_t));
    if (!survey->functions || !survey->firsts)
        return false;
    for (size_t i = 0; i < audit->profile_count; i++) {
        const struct pgolens_audited_profile *profile = &audit->profiles[i];
        survey->firsts[i] = survey->count;
        for (uint32_t k = 0; !profile->fault && k < profile->digest.activity_count; k++) {
            const struct pgolens_activity *activity = &profile->digest.activities[k];
            pgolens_set_relate(&survey->index,
                               key_of(profile->digest.key, activity->name, activity->ident),
                               (uint32_t)survey->count);
            survey->functions[survey->count++] =
                (struct trained){.profile = profile, .activity = activity};
        }
    }
    return pgolens_set_seal(&survey->index);
}

/* In the unit of key UNIT.  Where two profiles have that key, it takes that of ENTRY. */
static struct trained *find(const struct survey *survey, const struct pgolens_audited_dump *entry,
                            uint64_t unit, const char *name, uint32_t ident)
{
    struct pgolens_related found = pgolens_set_related(&survey->index, key_of(unit, name, ident));
    struct trained *best = NULL;
    for (uint32_t i = 0; i < found.count; i++) {
        struct trained *each = &survey->functions[(uint32_t)found.items[i]];
        if (each->profile->digest.key == unit && strcmp(each->activity->name, name) == 0 &&
            (*name || each->activity->ident == ident) && (!best || each->profile == entry->profile))
            best = each;
    }
    return best;
}

static struct trained *ancestor_of(const struct survey *survey,
                                   const struct pgolens_audited_dump *entry,
                                   const struct pgolens_dump_function *function)
{
    if (*function->trained_as)
        return find(survey, entry, function->trained_in, function->trained_as, 0);
    if (!entry->profile)
        return NULL;
    const struct pgolens_digest *unit = &entry->profile->digest;
    return find(survey, entry, unit->key, unit->definition_count ? function->assembler_name : "",
                function->ident);
}

static void raise_fit(struct trained *function, enum fit fit)
{
    function->fit = fit > function->fit ? fit : function->fit;
}

static enum fit fit_of(const struct pgolens_dump_function *function)
{
    if (function->state == PGOLENS_PROFILE_MISMATCHED || function->state == PGOLENS_PROFILE_MISSING)
        return FIT_LOST;
    return function->inferred ? FIT_INFERRED : FIT_EXACT;
}

static const char *symptom(const struct pgolens_dump *dump,
                           const struct pgolens_dump_function *function)
{
    if (function->state == PGOLENS_PROFILE_MISMATCHED)
        return "its control flow has changed since training, and its counts are lost";
    if (function->state != PGOLENS_PROFILE_MISSING)
        return "its control flow has changed since training, and its counts are inferred";
    /* Without a map, GCC finds a static function by a hash that includes the output's name. */
    return dump->staleness.weight > 0 || dump->staleness.source_known
               ? "the profile lacks this function"
               : "the profile lacks this function, which is new, or is static and was trained "
                 "under another -o";
}

static void note_change(struct pgolens_audit *audit, struct pgolens_notice notice, const char *what,
                        struct pgolens_change_cause why)
{
    notice.kind = why.kind;
    notice.cause = why.text ? PGOLENS_AUDIT_TEXT(audit, "%s; %s", what, why.text) : NULL;
    pgolens_audit_note(audit, &audit->problems, notice);
}

/* Returns whether every function fitted exactly. */
static bool judge_listed(struct survey *survey, const struct pgolens_audited_dump *entry,
                         struct pgolens_change_cause why)
{
    struct pgolens_audit *audit = survey->audit;
    const struct pgolens_dump *dump = entry->dump;
    bool all_exact = true;
    for (size_t i = 0; i < dump->function_count; i++) {
        const struct pgolens_dump_function *function = &dump->functions[i];
        struct trained *was = ancestor_of(survey, entry, function);
        struct pgolens_notice notice = {.file = function->place.file,
                                        .line = function->place.line,
                                        .function = function->assembler_name,
                                        .dump = dump};
        if (was) {
            raise_fit(was, fit_of(function));
            was->listed_by = dump;
            notice.share = pgolens_audit_share(audit, was->activity->weight);
        }
        /* A unit with no profile is named once, and not for each function. */
        if (fit_of(function) != FIT_EXACT && (dump->profile_found || was)) {
            all_exact = false;
            note_change(audit, notice, symptom(dump, function), why);
        }
    }
    return all_exact;
}

/* What a dump does not list is a thunk or the like, unless its header says that it was lost.  An
   older header says nothing, and then all depends on the functions that are listed. */
static void judge_unlisted(struct survey *survey, const struct pgolens_audited_dump *entry,
                           bool listed_are_exact)
{
    const struct pgolens_dump_staleness *staleness = &entry->dump->staleness;
    const struct pgolens_digest *unit = &entry->profile->digest;
    struct trained *own =
        &survey->functions[survey->firsts[entry->profile - survey->audit->profiles]];
    for (size_t i = 0; i < staleness->function_count; i++) {
        struct trained *stale =
            find(survey, entry, unit->key, staleness->functions[i].assembler_name, 0);
        if (!stale)
            continue;
        raise_fit(stale, staleness->functions[i].lost ? FIT_LOST : FIT_INFERRED);
        stale->missed_by = entry->dump;
    }
    for (uint32_t i = 0; i < unit->activity_count; i++)
        if (own[i].listed_by != entry->dump && own[i].missed_by != entry->dump &&
            (staleness->weight > 0 || listed_are_exact))
            own[i].fit = FIT_EXACT;
}

static void note_gone(struct pgolens_audit *audit, const struct trained *function)
{
    const struct pgolens_activity *activity = function->activity;
    struct pgolens_notice notice = pgolens_notice_at(
        function->profile, (struct pgolens_place){activity->file, 0}, activity->name);
    notice.share = pgolens_audit_share(audit, activity->weight);
    note_change(audit, notice, "it ran in training and is gone, so its counts are lost",
                pgolens_change_cause(&audit->storage, &function->missed_by->staleness));
}

void pgolens_audit_staleness(struct pgolens_audit *audit)
{
    struct survey survey = {.audit = audit};
    audit->failed |= !list_trained(&survey);
    for (size_t i = 0; !audit->failed && i < audit->dump_count; i++) {
        const struct pgolens_audited_dump *entry = &audit->dumps[i];
        if (entry->profile && (entry->profile->fault || pgolens_predates_profile(entry)))
            continue;
        bool exact = judge_listed(&survey, entry,
                                  pgolens_change_cause(&audit->storage, &entry->dump->staleness));
        if (entry->profile)
            judge_unlisted(&survey, entry, exact);
    }
    double weights[FIT_EXACT + 1] = {0};
    for (size_t i = 0; i < survey.count; i++) {
        const struct trained *function = &survey.functions[i];
        weights[function->fit] += function->activity->weight;
        if (function->fit == FIT_LOST && function->missed_by && !function->listed_by)
            note_gone(audit, function);
    }
    audit->exact_weight = weights[FIT_EXACT];
    audit->inferred_weight = weights[FIT_INFERRED];
    /* So that a build which lost nothing has used 1, whatever the rounding. */
    audit->total_weight = audit->exact_weight + audit->inferred_weight + weights[FIT_LOST];
    pgolens_set_free(&survey.index);
}
