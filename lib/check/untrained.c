#include "lib/check/untrained.h"

#include <math.h>
#include <string.h>

#include "lib/support/hash.h"
#include "lib/support/number_set.h"
#include "pgolens/percent.h"

/* Sizes are GCC's estimate of instructions.  A run did next to nothing if it executed less than
   LEAST_PASSES times the size of the code, and left one part in IDLE_PARTS of that unreached. */
enum { LARGE_FUNCTION = 50, LEAST_PASSES = 20, IDLE_PARTS = 4 };

/* A loop dominates from this share of all execution. */
#define DOMINANT_SHARE 0.9

#define CURE "train on input that reaches it, or compile its unit with -fprofile-partial-training"

struct reach {
    double weight;
    uint64_t size, idle_size;
};

static void add_reach(struct reach *sum, struct reach part)
{
    sum->weight += part.weight;
    sum->size += part.size;
    sum->idle_size += part.idle_size;
}

static bool is_idle(struct reach reach)
{
    return reach.weight < (double)reach.size * LEAST_PASSES &&
           reach.idle_size * IDLE_PARTS >= reach.size;
}

static uint64_t name_key(const char *name)
{
    return pgolens_hash(0, name, strlen(name));
}

/* Keys of the functions that are not compiled for size although a copy of them never ran: the CPU
   variants, and inline functions that ran in another program. */
static void find_spared(struct pgolens_audit *audit, struct pgolens_set *spared)
{
    for (size_t i = 0; i < audit->profile_count; i++) {
        const struct pgolens_digest *unit = &audit->profiles[i].digest;
        const struct pgolens_dump *dump = audit->profiles[i].reader;
        for (uint32_t k = 0; k < unit->definition_count; k++)
            if (unit->definitions[k].ran && (unit->definitions[k].flags & PGOLENS_FUNCTION_COMDAT))
                pgolens_set_add(spared, name_key(unit->definitions[k].name));
        for (size_t k = 0; dump && k < dump->decision_count; k++)
            if (pgolens_action_named(dump->decisions[k].action) == PGOLENS_ACTION_UNPROFILED)
                pgolens_set_add(spared, name_key(dump->decisions[k].function) ^ unit->key);
    }
    audit->failed |= !pgolens_set_seal(spared);
}

static bool is_cold(const struct pgolens_set *spared, const struct pgolens_digest *unit,
                    const struct pgolens_definition *function)
{
    if (!function->emitted || function->ran)
        return false;
    uint64_t key = name_key(function->name);
    return !pgolens_set_has(spared, key) && !pgolens_set_has(spared, key ^ unit->key);
}

static struct reach reach_of(const struct pgolens_audited_profile *profile,
                             const struct pgolens_set *spared)
{
    const struct pgolens_digest *unit = &profile->digest;
    struct reach reach = {.weight = profile->weight};
    for (uint32_t i = 0; !profile->fault && i < unit->definition_count; i++) {
        const struct pgolens_definition *function = &unit->definitions[i];
        reach.size += function->emitted ? function->size : 0;
        reach.idle_size += is_cold(spared, unit, function) ? function->size : 0;
    }
    return reach;
}

static void note_untrained(struct pgolens_audit *audit, struct pgolens_notice notice, uint64_t size,
                           const char *cause)
{
    notice.kind = PGOLENS_FINDING_UNTRAINED;
    notice.size = size;
    notice.cause = cause;
    pgolens_audit_note(audit, &audit->remarks, notice);
}

/* Without a map, only the dump tells that the unit has code. */
static bool has_idle_code(const struct pgolens_audited_profile *profile, struct reach reach)
{
    return reach.idle_size > 0 || (profile->digest.definition_count == 0 && profile->reader &&
                                   profile->reader->function_count > 0);
}

static void judge_unit(struct pgolens_audit *audit, const struct pgolens_audited_profile *profile,
                       const struct pgolens_set *spared, struct reach reach)
{
    const struct pgolens_digest *unit = &profile->digest;
    if (unit->activity_count == 0 && has_idle_code(profile, reach)) {
        audit->untrained.unit_count++;
        note_untrained(audit,
                       pgolens_notice_at(profile, (struct pgolens_place){unit->source, 0}, ""),
                       reach.idle_size,
                       "nothing in this unit ran in training, so it is compiled for size: " CURE);
        return;
    }
    for (uint32_t i = 0; i < unit->definition_count; i++) {
        const struct pgolens_definition *function = &unit->definitions[i];
        if (function->size < LARGE_FUNCTION || !is_cold(spared, unit, function))
            continue;
        audit->untrained.function_count++;
        struct pgolens_place place = {function->file, function->line};
        note_untrained(audit, pgolens_notice_at(profile, place, function->name), function->size,
                       "it never ran in training, so it is compiled for size: " CURE);
    }
}

/* MEMBERS has the numbers of some profiles.  Gives the one with `main`, or else the first. */
static const struct pgolens_audited_profile *leader_of(const struct pgolens_audit *audit,
                                                       struct pgolens_related members)
{
    for (uint32_t i = 0; i < members.count; i++)
        if (audit->profiles[(uint32_t)members.items[i]].digest.defines_main)
            return &audit->profiles[(uint32_t)members.items[i]];
    return &audit->profiles[(uint32_t)members.items[0]];
}

static void note_idle(struct pgolens_audit *audit, struct pgolens_notices *list,
                      const struct pgolens_audited_profile *leader, const char *subject,
                      struct reach reach)
{
    const char *cause = PGOLENS_AUDIT_TEXT(
        audit,
        "%s did next to nothing: it executed about %.0f instructions, and never reached %.0f%% of "
        "the code.  A process writes no profile if it is killed or calls _exit: train on real "
        "work, and let the program exit normally or call __gcov_dump",
        subject, reach.weight, 100 * (double)reach.idle_size / (double)reach.size);
    pgolens_audit_note(
        audit, list,
        (struct pgolens_notice){
            .kind = PGOLENS_FINDING_IDLE, .file = leader->path, .cause = cause, .share = NAN});
}

/* A tool that the build ran once is no problem while another program did real work, and a library
   that was only loaded is not worth a remark. */
static void judge_runs(struct pgolens_audit *audit, const struct reach *reaches, struct reach all)
{
    struct pgolens_set groups = {0};
    bool all_idle = is_idle(all);
    for (size_t i = 0; i < audit->profile_count; i++) {
        const struct pgolens_digest *unit = &audit->profiles[i].digest;
        if (all_idle)
            pgolens_set_relate(&groups, 0, (uint32_t)i);
        for (uint32_t k = 0; !all_idle && k < unit->module_count; k++)
            pgolens_set_relate(&groups, PGOLENS_MODULE_ID(unit->modules[k]), (uint32_t)i);
    }
    audit->failed |= !pgolens_set_seal(&groups);
    for (size_t i = 0; i < groups.count;) {
        struct pgolens_related members =
            pgolens_set_related(&groups, (uint32_t)(groups.items[i] >> 32));
        struct reach reach = {0};
        for (uint32_t k = 0; k < members.count; k++)
            add_reach(&reach, reaches[(uint32_t)members.items[k]]);
        const struct pgolens_audited_profile *leader = leader_of(audit, members);
        if (all_idle)
            note_idle(audit, &audit->problems, leader, "training", reach);
        else if (leader->digest.defines_main && is_idle(reach))
            note_idle(audit, &audit->remarks, leader, "this unit's program", reach);
        i += members.count;
    }
    pgolens_set_free(&groups);
}

void pgolens_audit_untrained(struct pgolens_audit *audit)
{
    struct pgolens_set spared = {0};
    struct reach all = {0};
    struct reach *reaches =
        pgolens_pool_array(&audit->storage, audit->profile_count, sizeof *reaches);
    uint64_t cold_size = 0;
    audit->failed |= !reaches;
    find_spared(audit, &spared);
    for (size_t i = 0; reaches && i < audit->profile_count; i++) {
        const struct pgolens_audited_profile *profile = &audit->profiles[i];
        reaches[i] = reach_of(profile, &spared);
        add_reach(&all, reaches[i]);
        if (profile->fault || (profile->reader && profile->reader->partial_training))
            continue;
        cold_size += reaches[i].idle_size;
        judge_unit(audit, profile, &spared, reaches[i]);
    }
    pgolens_set_free(&spared);
    if (all.size == 0)
        return;
    audit->untrained.share = (double)cold_size / (double)all.size;
    judge_runs(audit, reaches, all);
}

/* The `hot` that takes in as much of the other code as the default does of a balanced run. */
static pgolens_percent hot_beside(double loop_share)
{
    double left_out = (PGOLENS_PERCENT_ALL - PGOLENS_DEFAULT_HOT) * (1 - loop_share);
    pgolens_percent step = left_out >= 1;
    while (step > 0 && step * 10 <= left_out)
        step *= 10;
    return PGOLENS_PERCENT_ALL - step;
}

static pgolens_percent hot_in_force(const struct pgolens_dump *dump)
{
    for (size_t i = 0; dump && i < dump->cutoff_count; i++)
        if (strcmp(dump->cutoffs[i].name, "hot") == 0)
            return dump->cutoffs[i].percent;
    return 0;
}

void pgolens_audit_dominant_loop(struct pgolens_audit *audit)
{
    for (size_t i = 0; i < audit->profile_count; i++) {
        const struct pgolens_audited_profile *profile = &audit->profiles[i];
        for (uint32_t k = 0; !profile->fault && k < profile->digest.activity_count; k++) {
            const struct pgolens_activity *loop = &profile->digest.activities[k];
            double share = pgolens_audit_share(audit, loop->loop_weight);
            char hot[PGOLENS_PERCENT_TEXT_SIZE];
            if (share <= DOMINANT_SHARE || hot_in_force(profile->reader) >= hot_beside(share))
                continue;
            struct pgolens_notice notice = pgolens_notice_at(
                profile, (struct pgolens_place){loop->file, loop->hottest_line}, loop->name);
            notice.kind = PGOLENS_FINDING_DOMINANT_LOOP;
            notice.share = share;
            notice.cause = PGOLENS_AUDIT_TEXT(
                audit,
                "one loop dominates the training run, so other code may look cold: train on more "
                "varied input, or compile with -fplugin-arg-pgolens-hot=%s",
                pgolens_percent_format(hot_beside(share), hot));
            pgolens_audit_note(audit, &audit->remarks, notice);
        }
    }
}
