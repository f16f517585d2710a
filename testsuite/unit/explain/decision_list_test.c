#include "lib/explain/decision_list.h"
#include "testsuite/unit/unit_test.h"

static struct pgolens_decision call(const char *file, uint64_t count,
                                    struct pgolens_dump_target *target)
{
    return (struct pgolens_decision){.kind = "call",
                                     .action = "promoted",
                                     .reason = "",
                                     .function = "f",
                                     .place = {file, 3},
                                     .count = count,
                                     .target_count = target ? 1 : 0,
                                     .targets = target};
}

static struct pgolens_dump unit(enum pgolens_stage stage, struct pgolens_decision *decision)
{
    static uint64_t key = 7;
    return (struct pgolens_dump){.stage = stage,
                                 .source = "a.c",
                                 .directory = "/p",
                                 .unit = stage == PGOLENS_STAGE_LTO_LINK ? 0 : key,
                                 .linked_count = stage == PGOLENS_STAGE_LTO_LINK,
                                 .linked = &key,
                                 .decision_count = 1,
                                 .decisions = decision};
}

/* The one decision that is left of two dumps. */
static const struct pgolens_decision *survivor(struct pgolens_dump first,
                                               struct pgolens_dump second)
{
    struct pgolens_dump dumps[] = {first, second};
    struct pgolens_decision_list list;
    struct pgolens_error error;
    ck_assert(pgolens_list_decisions(dumps, NULL, 2, &list, &error));
    ck_assert_uint_eq(list.count, 1);
    const struct pgolens_decision *decision = list.items->decision;
    pgolens_decision_list_free(&list);
    return decision;
}

START_TEST(a_link_updates_the_outcome_unless_it_is_left_over)
{
    struct pgolens_dump_target direct = {"g", 9, true, "direct"},
                               inlined = {"g", 9, true, "inlined"};
    struct pgolens_decision compiled = call("a.c", 10, &direct), linked = call("a.c", 10, &inlined);
    struct pgolens_dump link = unit(PGOLENS_STAGE_LTO_LINK, &linked);
    ck_assert_ptr_eq(survivor(link, unit(PGOLENS_STAGE_COMPILE, &compiled)), &compiled);
    ck_assert_str_eq(direct.outcome, "direct");
    ck_assert_ptr_eq(survivor(link, unit(PGOLENS_STAGE_LTO_COMPILE, &compiled)), &compiled);
    ck_assert_str_eq(direct.outcome, "inlined");
}
END_TEST

START_TEST(a_copy_that_never_ran_is_left_out)
{
    struct pgolens_decision idle = call("x/../a.h", 0, NULL), busy = call("a.h", 10, NULL);
    ck_assert_ptr_eq(
        survivor(unit(PGOLENS_STAGE_COMPILE, &idle), unit(PGOLENS_STAGE_COMPILE, &busy)), &busy);
}
END_TEST

START_TEST(a_band_includes_its_limit_and_no_undone_call)
{
    struct pgolens_dump_target target = {"g", 8, true, "direct"};
    struct pgolens_figure percentile = {"percentile", 99.9};
    struct pgolens_decision site = call("a.c", 10, &target);
    struct pgolens_call_totals totals = {0};
    pgolens_total_calls(&totals, &site);
    ck_assert_uint_eq(totals.bands[PGOLENS_CALL_BANDS - 1].removed, 8);
    site.figures = &percentile;
    site.figure_count = 1;
    pgolens_total_calls(&totals, &site);
    site.undone = true;
    pgolens_total_calls(&totals, &site);
    ck_assert_uint_eq(totals.bands[1].executed, 20);
    ck_assert_uint_eq(totals.bands[1].removed, 8);
    ck_assert_uint_eq(totals.all.promoted_sites, 2);
}
END_TEST

TESTS(decision_list, a_link_updates_the_outcome_unless_it_is_left_over,
      a_copy_that_never_ran_is_left_out, a_band_includes_its_limit_and_no_undone_call)
