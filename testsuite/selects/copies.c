/* TEST:
. "$TESTSUITE/selects/common.bash"
for flags in -O2 "-O2 -flto"; do
  rm -f ./*.pgolens ./*.gcda
  train $flags
  optimise $flags "${ROLLED[@]}"
  is_select first_user 2
  is_select second_user 2
  is_select shuffled 2
  is_branch alternating
done
*/
#include <stdio.h>

#include "stream.h"

enum { COUNT = 1 << 16 };
static uint32_t noise[COUNT], balanced[COUNT], turns[COUNT];

/* Too large to be inlined before the profile is read: its copies share one site. */
static uint64_t step(uint64_t state, uint32_t value)
{
    state = (state ^ state >> 13) * 11 + (state >> 7) * 5 + (state >> 19) * 9 + (state >> 23);
    if (value >> 31)
        state = state * 3 + value;
    return state;
}

#define USER(name, body)                                                                           \
    SITE uint64_t name(const uint32_t *values, size_t count)                                       \
    {                                                                                              \
        uint64_t state = 1;                                                                        \
        for (size_t i = 0; i < count; i++)                                                         \
            state = body(state, values[i]);                                                        \
        return state;                                                                              \
    }

USER(first_user, step)
USER(second_user, step)

/* Inlined early: two sites with one place and, below, exactly the same counts. */
static inline __attribute__((always_inline)) uint64_t small_step(uint64_t state, uint32_t value)
{
    return value >> 31 ? state * 1000003 + value : state;
}

USER(shuffled, small_step)
USER(alternating, small_step)

int main(void)
{
    for (uint32_t i = 0; i < COUNT; i++) {
        noise[i] = next_random();
        turns[i] = i << 31;
        uint32_t other = next_random() % (i + 1);
        balanced[i] = balanced[other];
        balanced[other] = turns[i];
    }
    printf("%lu\n", first_user(noise, COUNT));
    printf("%lu\n", second_user(noise + 7, COUNT - 7));
    printf("%lu\n", shuffled(balanced, COUNT));
    printf("%lu\n", alternating(turns, COUNT));
}
