#include "lib/sampled/sampled.h"

#include <string.h>

#include "testsuite/unit/unit_test.h"

#define AT(line, discriminator) ((uint32_t)(line) << 16 | (discriminator))
#define LIST(type, ...) ((struct type[]){__VA_ARGS__})

enum { WORK, WORK_PART, LEAF, OTHER_LEAF, NAMES };

/* A function in two parts, with two blocks on one line, and two statics of one name. */
static struct pgolens_bytes example(uint32_t version)
{
    struct pgolens_sampled profile = {
        .version = version,
        .name_count = NAMES,
        .names = LIST(pgolens_sampled_name, {"work", "a.c"}, {"work.part.0", "a.c"},
                      {"leaf", "a.c"}, {"leaf", "b.c"}),
        .function_count = 3,
        .functions =
            LIST(pgolens_sampled_function,
                 {.name = WORK,
                  .position_count = 3,
                  .positions = LIST(pgolens_sampled_position,
                                    {AT(2, 1), 30, 1, LIST(pgolens_sampled_target, {LEAF, 20})},
                                    {AT(2, 2), 50, 1, LIST(pgolens_sampled_target, {LEAF, 5})},
                                    {AT(1, 0), 7, 0, NULL}),
                  .inlined_count = 1,
                  .inlined = LIST(pgolens_sampled_function,
                                  {.name = LEAF,
                                   .offset = AT(3, 4),
                                   .position_count = 1,
                                   .positions = LIST(pgolens_sampled_position, {.count = 900})})},
                 {.name = WORK_PART,
                  .position_count = 1,
                  .positions = LIST(pgolens_sampled_position, {AT(2, 1), 40, 0, NULL})},
                 {.name = OTHER_LEAF,
                  .entries = 3,
                  .first_time = 77,
                  .position_count = 1,
                  .positions = LIST(pgolens_sampled_position, {.count = 9})})};
    struct pgolens_bytes file = {0};
    pgolens_sampled_encode(&profile, &file);
    return file;
}

static struct pgolens_sampled adapted_for(unsigned gcc_major, size_t *estimated)
{
    struct pgolens_bytes file = example(3);
    struct pgolens_sampled profile;
    struct pgolens_error error;
    ck_assert(pgolens_sampled_parse(file.data, file.size, &profile, &error));
    ck_assert(pgolens_sampled_adapt(&profile, gcc_major, estimated, &error));
    pgolens_bytes_free(&file);
    return profile;
}

START_TEST(each_version_reads_back_as_written)
{
    for (uint32_t version = 1; version <= PGOLENS_SAMPLED_NEWEST; version++) {
        struct pgolens_bytes file = example(version), again = {0};
        struct pgolens_sampled profile;
        struct pgolens_error error;
        ck_assert_msg(pgolens_sampled_parse(file.data, file.size, &profile, &error), "%s",
                      error.message);
        ck_assert_uint_eq(pgolens_sampled_total(profile.functions), 987);
        ck_assert_uint_eq(pgolens_sampled_peak(profile.functions), 900);
        ck_assert_str_eq(profile.names[OTHER_LEAF].file, version == 3 ? "b.c" : "");
        pgolens_sampled_encode(&profile, &again);
        ck_assert_uint_eq(again.size, file.size);
        ck_assert_mem_eq(again.data, file.data, file.size);
        pgolens_sampled_free(&profile);
        pgolens_bytes_free(&file);
        pgolens_bytes_free(&again);
    }
}
END_TEST

START_TEST(the_first_layout_is_read_under_any_version)
{
    const uint32_t claimed[] = {2, 3, PGOLENS_SAMPLED_UNVERSIONED, 4};
    struct pgolens_bytes file = example(1);
    for (size_t i = 0; i < sizeof claimed / sizeof *claimed; i++) {
        struct pgolens_sampled profile;
        struct pgolens_error error;
        memcpy((char *)file.data + 4, &claimed[i], 4);
        if (claimed[i] == 4) {
            ck_assert(!pgolens_sampled_parse(file.data, file.size, &profile, &error));
            ck_assert_int_eq(error.cause, PGOLENS_CAUSE_VERSION);
            continue;
        }
        ck_assert(pgolens_sampled_parse(file.data, file.size, &profile, &error));
        ck_assert_str_eq(profile.names[WORK_PART].symbol, "work.part.0");
        pgolens_sampled_free(&profile);
    }
    pgolens_bytes_free(&file);
}
END_TEST

START_TEST(every_cut_is_called_a_cut)
{
    for (uint32_t version = 1; version <= PGOLENS_SAMPLED_NEWEST; version++) {
        struct pgolens_bytes file = example(version);
        for (size_t size = 4; size < file.size; size++) {
            struct pgolens_sampled profile;
            struct pgolens_error error;
            ck_assert(!pgolens_sampled_parse(file.data, size, &profile, &error));
            ck_assert_msg(error.cause == PGOLENS_CAUSE_TRUNCATED, "%zu: %s", size, error.message);
        }
        pgolens_bytes_free(&file);
    }
}
END_TEST

START_TEST(what_survives_damage_converts_to_a_readable_file)
{
    uint64_t seed = 6;
    for (int round = 0; round < 2000; round++) {
        struct pgolens_bytes file = example(1 + round % 3), converted = {0};
        struct pgolens_sampled profile;
        struct pgolens_error error;
        size_t estimated = 0;
        ((char *)file.data)[random_below(&seed, file.size)] = (char)random_below(&seed, 256);
        if (pgolens_sampled_parse(file.data, file.size, &profile, &error)) {
            ck_assert(pgolens_sampled_adapt(&profile, 11 + round % 6, &estimated, &error));
            pgolens_sampled_encode(&profile, &converted);
            pgolens_sampled_free(&profile);
            ck_assert(pgolens_sampled_parse(converted.data, converted.size, &profile, &error));
            pgolens_sampled_free(&profile);
        }
        pgolens_bytes_free(&file);
        pgolens_bytes_free(&converted);
    }
}
END_TEST

START_TEST(gcc_12_gets_whole_functions_and_whole_lines)
{
    size_t estimated = 0;
    struct pgolens_sampled profile = adapted_for(12, &estimated);
    ck_assert_uint_eq(profile.version, 2);
    ck_assert_uint_eq(profile.function_count, 2);
    ck_assert_str_eq(profile.names[0].symbol, "");
    const struct pgolens_sampled_function *work = &profile.functions[1];
    ck_assert_str_eq(profile.names[work->name].symbol, "work");
    ck_assert_uint_eq(work->position_count, 2);
    ck_assert_uint_eq(work->positions[1].offset, AT(2, 0));
    ck_assert_uint_eq(work->positions[1].count, 30 + 40);
    ck_assert_uint_eq(work->positions[1].target_count, 1);
    ck_assert_uint_eq(work->positions[1].targets->count, 25);
    ck_assert_uint_eq(work->inlined->offset, AT(3, 0));
    ck_assert_uint_eq(work->entries, 7);
    ck_assert_uint_eq(profile.functions[0].entries, 3);
    ck_assert_uint_eq(estimated, 1);
    pgolens_sampled_free(&profile);
}
END_TEST

START_TEST(gcc_16_keeps_files_and_discriminators)
{
    size_t estimated = 0;
    struct pgolens_sampled profile = adapted_for(16, &estimated);
    ck_assert_uint_eq(profile.name_count, 1 + NAMES);
    ck_assert_uint_eq(profile.function_count, 3);
    ck_assert_uint_eq(profile.functions[0].first_time, 77);
    ck_assert_uint_eq(profile.functions[1].position_count, 3);
    ck_assert_uint_eq(profile.functions[1].inlined->offset, AT(3, 4));
    pgolens_sampled_free(&profile);
}
END_TEST

TESTS(sampled, each_version_reads_back_as_written, the_first_layout_is_read_under_any_version,
      every_cut_is_called_a_cut, what_survives_damage_converts_to_a_readable_file,
      gcc_12_gets_whole_functions_and_whole_lines, gcc_16_keeps_files_and_discriminators)
