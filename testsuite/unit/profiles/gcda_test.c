#include <stdlib.h>
#include <string.h>

#include "lib/profiles/digest.h"
#include "lib/support/pool.h"
#include "testsuite/unit/sample.h"
#include "testsuite/unit/scratch.h"
#include "testsuite/unit/unit_test.h"

static struct pgolens_bytes sample_bytes(uint64_t seed, unsigned major)
{
    struct sample sample;
    struct pgolens_bytes bytes = {0};
    sample_make((struct sample_request){seed, seed, 4, 9, .gcc_major = major}, &sample);
    SAMPLE_SET(&sample, 0, PGOLENS_COUNTER_INDIRECT_CALL, -9, 2, 71, 4, 72, 5, 0, 0);
    SAMPLE_SET(&sample, 1, PGOLENS_COUNTER_AVERAGE, INT64_MIN, INT64_MAX);
    SAMPLE_LINK(7, &sample);
    sample.gcda.functions[2].counters[PGOLENS_COUNTER_ARCS].values = NULL;
    sample.gcda.functions[3].ident = 0;
    pgolens_gcda_encode(&sample.gcda, &bytes);
    sample_free(&sample);
    return bytes;
}

START_TEST(profiles_survive_a_round_trip)
{
    for (unsigned seed = 0; seed < 120; seed++) {
        struct pgolens_bytes bytes = sample_bytes(seed, 11 + seed % 6), again = {0};
        struct pgolens_gcda gcda;
        struct pgolens_error error;
        ck_assert(pgolens_gcda_parse(bytes.data, bytes.size, &gcda, &error));
        ck_assert_uint_eq(gcda.gcc_major, 11 + seed % 6);
        ck_assert_int_eq(gcda.functions[1].counters[PGOLENS_COUNTER_AVERAGE].values[0], INT64_MIN);
        ck_assert_ptr_null(gcda.functions[2].counters[PGOLENS_COUNTER_ARCS].values);
        pgolens_gcda_encode(&gcda, &again);
        ck_assert(again.size == bytes.size && !memcmp(again.data, bytes.data, bytes.size));
        pgolens_gcda_free(&gcda);
        pgolens_bytes_free(&bytes);
        pgolens_bytes_free(&again);
    }
}
END_TEST

START_TEST(gcc_11_counts_lengths_in_words)
{
    const uint32_t words[] = {0x67636461, 0x4231332a, 5,          0xa1000000, 2,  3,          900,
                              0x01000000, 3,          42,         43,         44, 0x01a10000, 2,
                              7,          1,          0x01af0000, -2U,        0};
    struct pgolens_gcda gcda;
    struct pgolens_error error;
    ck_assert(pgolens_gcda_parse((const unsigned char *)words, sizeof words, &gcda, &error));
    ck_assert(gcda.runs == 3 && gcda.sum_max == 900 && gcda.functions[0].ident == 42);
    ck_assert_int_eq(gcda.functions[0].counters[PGOLENS_COUNTER_ARCS].values[0], 0x100000007);
    ck_assert_uint_eq(gcda.functions[0].counters[PGOLENS_COUNTER_FIRST_CALL].count, 1);
    pgolens_gcda_free(&gcda);
}
END_TEST

START_TEST(a_profile_cut_anywhere_is_truncated)
{
    for (unsigned major = 11; major <= 12; major++) {
        struct pgolens_bytes bytes = sample_bytes(1, major);
        for (size_t size = 0; size < bytes.size; size++) {
            struct pgolens_gcda gcda;
            struct pgolens_error error;
            ck_assert(!pgolens_gcda_parse(bytes.data, size, &gcda, &error));
            ck_assert_int_eq(error.cause, PGOLENS_CAUSE_TRUNCATED);
        }
        pgolens_bytes_free(&bytes);
    }
}
END_TEST

START_TEST(other_files_are_told_apart)
{
    const struct {
        const char *text;
        enum pgolens_cause cause;
    } files[] = {{"oncg*22B....", PGOLENS_CAUSE_FOREIGN},
                 {"gcdaB22*....", PGOLENS_CAUSE_VERSION},
                 {"adcg*49A....", PGOLENS_CAUSE_VERSION},
                 {"adcg*17B....", PGOLENS_CAUSE_VERSION}};
    for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
        struct pgolens_gcda gcda;
        struct pgolens_error error;
        ck_assert(!pgolens_gcda_parse((const unsigned char *)files[i].text, 12, &gcda, &error));
        ck_assert_int_eq(error.cause, files[i].cause);
    }
}
END_TEST

START_TEST(a_damaged_profile_is_read_or_refused_with_a_cause)
{
    struct pgolens_bytes bytes = sample_bytes(2, 12);
    unsigned char *data = bytes.data;
    uint64_t state = 1;
    size_t refused = 0;
    enter_scratch();
    for (size_t i = 0; i < bytes.size; i++) {
        unsigned char flip = (unsigned char)(1 + random_below(&state, 255));
        struct pgolens_digest digest;
        struct pgolens_error error = {0};
        void *pool = NULL;
        data[i] ^= flip;
        write_file("x.gcda", data, bytes.size);
        data[i] ^= flip;
        if (!pgolens_digest_read("x.gcda", PGOLENS_WEIGHT_TIME, &pool, &digest, &error)) {
            ck_assert(*error.message && error.cause != PGOLENS_CAUSE_SYSTEM);
            refused++;
        }
        pgolens_pool_free(&pool);
    }
    ck_assert_uint_gt(refused, 100);
    pgolens_bytes_free(&bytes);
}
END_TEST

static bool same_graph(const struct pgolens_map_function *a, const struct pgolens_map_function *b)
{
    bool same = a->block_count == b->block_count && a->arc_count == b->arc_count &&
                !memcmp(a->blocks, b->blocks, a->block_count * sizeof *a->blocks);
    for (uint32_t i = 0; same && i < a->arc_count; i++)
        same = a->arcs[i].source == b->arcs[i].source && a->arcs[i].fake == b->arcs[i].fake &&
               a->arcs[i].destination == b->arcs[i].destination &&
               a->arcs[i].counted == b->arcs[i].counted;
    return same;
}

START_TEST(maps_survive_a_round_trip_and_no_cut)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        struct sample sample;
        sample_make((struct sample_request){seed, 0, 3, 12, .stock = true}, &sample);
        struct pgolens_map_function *first = &sample.map.functions[0];
        first->blocks[2] = (struct pgolens_map_block){UINT32_MAX, 1, UINT32_MAX};
        first->arcs[1].fake = true;
        first->call_count = first->probe_count = 1;
        first->calls = (uint32_t[]){2};
        first->probes = &(struct pgolens_map_probe){2, PGOLENS_PROBE_CALL};
        unsigned char *bytes = NULL;
        size_t size = 0;
        struct pgolens_unit_map map;
        struct pgolens_error error;
        ck_assert(pgolens_map_encode(&sample.map, &bytes, &size, &error));
        ck_assert(pgolens_map_decode(bytes, size, &map, &error));
        ck_assert_str_eq(map.files[1], sample.map.files[1]);
        for (uint32_t i = 0; i < 3; i++) {
            const struct pgolens_map_function *a = &map.functions[i], *b = &sample.map.functions[i];
            ck_assert(!strcmp(a->name, b->name) && a->ident == b->ident && a->size == b->size &&
                      a->signature == b->signature && a->flags == b->flags && same_graph(a, b));
        }
        ck_assert(map.functions[0].calls[0] == 2 &&
                  map.functions[0].probes[0].kind == PGOLENS_PROBE_CALL);
        pgolens_map_free(&map);
        while (size-- > 0)
            if (pgolens_map_decode(bytes, size, &map, &error))
                ck_abort_msg("a map cut to %zu bytes was taken", size);
        free(bytes);
        sample_free(&sample);
    }
}
END_TEST

static struct pgolens_unit written_and_read(const struct sample *sample)
{
    struct pgolens_unit unit;
    struct pgolens_error error;
    sample_write(sample, "x.gcda");
    ck_assert(pgolens_unit_read("x.gcda", &unit, &error));
    return unit;
}

START_TEST(a_key_follows_the_build_and_not_the_counts)
{
    enter_scratch();
    for (int stock = 0; stock < 2; stock++) {
        uint64_t keys[3];
        for (uint64_t i = 0; i < 3; i++) {
            struct sample sample;
            sample_make((struct sample_request){i / 2, i, 3, 9, .stock = stock}, &sample);
            struct pgolens_unit unit = written_and_read(&sample);
            ck_assert(unit.has_map == !stock);
            keys[i] = unit.key;
            pgolens_unit_free(&unit);
            sample_free(&sample);
        }
        ck_assert(keys[0] == keys[1] && keys[1] != keys[2]);
    }
}
END_TEST

START_TEST(a_map_with_a_wrong_checksum_is_dropped)
{
    struct sample sample;
    enter_scratch();
    sample_make((struct sample_request){1, 1, 3, 9, .stock = false}, &sample);
    sample.gcda.functions[3].counters[PGOLENS_COUNTER_IOR].values[0] ^= 0x100;
    struct pgolens_unit unit = written_and_read(&sample);
    ck_assert(unit.record && !unit.has_map);
    ck_assert_ptr_null(pgolens_unit_describe(&unit, &unit.gcda.functions[0]));
    pgolens_unit_free(&unit);
    sample_free(&sample);
}
END_TEST

TESTS(gcda, profiles_survive_a_round_trip, gcc_11_counts_lengths_in_words,
      a_profile_cut_anywhere_is_truncated, other_files_are_told_apart,
      a_damaged_profile_is_read_or_refused_with_a_cause, maps_survive_a_round_trip_and_no_cut,
      a_key_follows_the_build_and_not_the_counts, a_map_with_a_wrong_checksum_is_dropped)
