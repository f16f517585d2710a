/* Binary search for random keys: a 50% unpredictable decision that gives the next load's address.
   small: the table fits the first-level cache.
   huge:  it fits no cache, so a guessed branch starts the next miss early.  */
#include "../kernel.h"

enum { SMALL, HUGE };
enum { QUERIES = 1 << 16, SPACING = 16 };

KERNEL size_t lower_bound(const uint32_t *table, size_t count, uint32_t key)
{
    size_t low = 0, high = count;
    while (low < high) {
        size_t middle = (low + high) / 2;
#if FORM == 2
        __asm__("cmp %3, %2; cmovb %4, %0; cmovae %5, %1"
                : "+&r"(low), "+r"(high)
                : "m"(table[middle]), "r"(key), "r"(middle + 1), "r"(middle)
                : "cc");
#else
        if (table[middle] < key) {
            KEEP_BRANCH();
            low = middle + 1;
        } else {
            high = middle;
        }
#endif
    }
    return low;
}

int main(int argc, char **argv)
{
    start(argc, argv);
    size_t count = case_among("small huge") == SMALL ? 4095 : 30000000;
    uint32_t *table = NEW(uint32_t, count);
    for (size_t i = 0; i < count; i++)
        table[i] = i * SPACING;
    for (long pass = 0; pass < passes; pass++)
        for (int i = 0; i < QUERIES; i++)
            record(lower_bound(table, count, random_below(count * SPACING)));
    return finish();
}
