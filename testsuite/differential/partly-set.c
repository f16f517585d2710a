/* TEST:
[ "$GCC_MAJOR" = 12 ] || skip "the false warnings are GCC 12's"
train -Werror=maybe-uninitialized
for form in select branch; do
  optimise "$ARG-force=$form" "$ARG-hot=100" -Werror=maybe-uninitialized
  pgolens decisions --json . | holds "any(.decisions[]; .action == \"$form\")"
done
*/
/* A function with a probe, a select or a kept branch gets no false warning of an unset variable. */
#include <stdbool.h>
#include <stdio.h>

enum { COUNT = 4096 };
static unsigned keys[COUNT];

__attribute__((noipa)) static unsigned same(unsigned value)
{
    return value;
}

/* GCC copies no block of a cold function to thread a jump. */
__attribute__((noipa, cold)) static double adjacent(unsigned key, double x, double y)
{
    unsigned long total = same(key);
    double value;
    bool set = !(key & 16);
    if (set) {
        value = key % 100;
        x = -y;
    }
    if (set)
        total += (unsigned long)value;
    return x + total;
}

__attribute__((noipa)) static unsigned long across_hammocks(double limit)
{
    unsigned long total = 0;
    for (int i = 0; i < COUNT; i++) {
        unsigned key = keys[i];
        short value;
        bool set = key % 20 / 2.0 <= limit;
        if (set)
            value = key % 100;
        if (key % 2000 < 1000 && key % 7 < limit)
            total += key % 5000 > key % 8000;
        total += key % 3 == 0;
        if (set)
            total += value;
    }
    return total;
}

int main(void)
{
    unsigned long seed = 1;
    double sum = 0;
    for (int i = 0; i < COUNT; i++) {
        seed = seed * 6364136223846793005UL + 1442695040888963407UL;
        keys[i] = seed >> 32;
        sum += adjacent(keys[i], 1, -2);
    }
    printf("%g %lu\n", sum, across_hammocks(5));
}
