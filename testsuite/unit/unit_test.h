/* What the unit tests share. */
#ifndef UNIT_TEST_H
#define UNIT_TEST_H

#include <check.h>
#include <stdint.h>

void register_tests(const char *name, const TTest *const *tests);

/* Ends a test file: its name for CK_RUN_CASE, then its tests. */
#define TESTS(name, ...)                                                                           \
    __attribute__((constructor)) static void register_##name(void)                                 \
    {                                                                                              \
        register_tests(#name, (const TTest *const[]){__VA_ARGS__, NULL});                          \
    }

/* A number below LIMIT from the seeded stream STATE. */
static inline uint64_t random_below(uint64_t *state, uint64_t limit)
{
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return (*state ^ *state >> 29) % limit;
}

#endif
