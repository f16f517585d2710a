/* TEST:
. "$TESTSUITE/selects/common.bash"
train
optimise "${ROLLED[@]}"
is_select search_small 2
is_branch search_huge
*/
#include <stdio.h>
#include <stdlib.h>

#include "stream.h"

enum { SMALL = 1 << 10, HUGE = 1 << 24, QUERIES = 1 << 15 };

#define SEARCH(name)                                                                               \
    SITE size_t name(const uint32_t *table, size_t high, uint32_t key)                             \
    {                                                                                              \
        size_t low = 0;                                                                            \
        while (low < high) {                                                                       \
            size_t middle = (low + high) / 2;                                                      \
            if (table[middle] < key)                                                               \
                low = middle + 1;                                                                  \
            else                                                                                   \
                high = middle;                                                                     \
        }                                                                                          \
        return low;                                                                                \
    }

SEARCH(search_small)
SEARCH(search_huge)

int main(void)
{
    uint32_t *table = malloc(HUGE * sizeof *table);
    for (uint32_t i = 0; i < HUGE; i++)
        table[i] = i;
    size_t sum = 0;
    for (int i = 0; i < QUERIES; i++)
        sum += search_small(table, SMALL, next_random() % SMALL);
    for (int i = 0; i < QUERIES; i++)
        sum += search_huge(table, HUGE, next_random() % HUGE);
    printf("%zu\n", sum);
    free(table);
}
