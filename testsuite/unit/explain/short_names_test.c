#include <string.h>

#include "lib/explain/short_names.h"
#include "lib/support/pool.h"
#include "testsuite/unit/unit_test.h"

static void *pool;

static const char *alone(const char *name, size_t width)
{
    struct pgolens_name one = {name, name};
    ck_assert(pgolens_shorten_names(&pool, &one, 1, width));
    return one.shown;
}

START_TEST(arguments_go_before_scopes_and_the_method_stays)
{
    const char *name = "outer::inner::map<int, pair<long, tuple<char> > >::insert_or_assign";
    ck_assert_str_eq(alone(name, 80), name);
    ck_assert_str_eq(alone(name, 55), "outer::inner::map<int, pair<...> >::insert_or_assign");
    ck_assert_str_eq(alone(name, 40), "outer::inner::map<...>::insert_or_assign");
    ck_assert_str_eq(alone(name, 5), "...map<...>::insert_or_assign");
    ck_assert_str_eq(alone("a_long_name_from_c", 5), "a_long_name_from_c");
    pgolens_pool_free(&pool);
}
END_TEST

START_TEST(operators_and_lambdas_open_no_bracket)
{
    ck_assert_str_eq(alone("box<long, long>::operator<< <short>", 5), "box<...>::operator<< <...>");
    ck_assert_str_eq(alone("box<long, long>::operator->", 5), "box<...>::operator->");
    ck_assert_str_eq(
        alone("(anonymous namespace)::sort(long, long)::{lambda(int)#1}::operator()", 5),
        "...sort(...)::{lambda(...)#1}::operator()");
    pgolens_pool_free(&pool);
}
END_TEST

START_TEST(instances_and_overloads_still_differ)
{
    struct pgolens_name names[] = {{"map<int, long>::at(int)", "map<int, long>::at"},
                                   {"map<int, char>::at(int)", "map<int, char>::at"},
                                   {"map<int, char>::at(int) const", "map<int, char>::at"},
                                   {"map<ns::key, char>::at(ns::key)", "map<ns::key, char>::at"},
                                   {"map<int, long>::at(int)", "map<int, long>::at"},
                                   {"put(int)", "put"},
                                   {"put(int, long)", "put"},
                                   {"get(int)", "get"}};
    const char *wanted[] = {"map<...>::at [int long]",
                            "map<...>::at [int char]",
                            "map<...>::at [int char const]",
                            "map<...>::at [ns::key]",
                            "map<...>::at [int long]",
                            "put",
                            "put [long]",
                            "get"};
    ck_assert(pgolens_shorten_names(&pool, names, sizeof names / sizeof *names, 12));
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        ck_assert_str_eq(names[i].shown, wanted[i]);
    pgolens_pool_free(&pool);
}
END_TEST

START_TEST(any_two_of_many_differ)
{
    enum { COUNT = 300, PARTS = 6 };
    static const char *const parts[] = {"a", "ab", "a::b", ", ", "<", ">", "*", " const", "1", "&"};
    struct pgolens_name names[COUNT];
    uint32_t state = 1;
    for (size_t i = 0; i < COUNT; i++) {
        const char *full = "f<x";
        for (size_t k = 0; k < PARTS; k++) {
            state = state * 1664525 + 1013904223;
            full = pgolens_pool_format(&pool, "%s%s", full, parts[(state >> 16) % 10]);
        }
        names[i] = (struct pgolens_name){full, "f"};
    }
    ck_assert(pgolens_shorten_names(&pool, names, COUNT, 10));
    for (size_t i = 0; i < COUNT; i++)
        for (size_t k = 0; k < i; k++)
            if (!strcmp(names[i].shown, names[k].shown))
                ck_assert_str_eq(names[i].full, names[k].full);
    pgolens_pool_free(&pool);
}
END_TEST

TESTS(short_names, arguments_go_before_scopes_and_the_method_stays,
      operators_and_lambdas_open_no_bracket, instances_and_overloads_still_differ,
      any_two_of_many_differ)
