/* TEST:
train
optimise
pgolens decisions --json --action ordered . |
  holds 'any(.decisions[]; .function == "walk" and .taken_after < .taken_before)'
# With a cold part, which must stay in its own section.
nm prog | has 'walk.cold'
instructions walk >ordered

for off in "$ARG-order=off" "$ARG-layout=off" -freorder-blocks-algorithm=stc; do
  optimise "$off"
  pgolens decisions --json . | holds 'all(.decisions[]; .action != "ordered")'
done
optimise "$ARG-order=off"
instructions walk >unordered
exits 1 cmp ordered unordered

optimise -g -fno-reorder-blocks-and-partition
pgolens decisions --json --action ordered . | holds 'any(.decisions[]; .function == "walk")'
*/
#include <stdio.h>
#include <stdlib.h>

static volatile unsigned sink;

#define STEP(n)                                                                                    \
    if (choices[n] < 60) {                                                                         \
        if (choices[(n) + 1] < 55)                                                                 \
            sink += (n);                                                                           \
        else if (choices[(n) + 2] < 50)                                                            \
            continue;                                                                              \
        sink ^= (n);                                                                               \
    } else if (choices[n] == 200) {                                                                \
        printf("%d\n", (n));                                                                       \
    }

__attribute__((noipa)) void walk(const unsigned char *choices, const unsigned char *end)
{
    for (; choices < end; choices++) {
        STEP(0) STEP(3) STEP(6) STEP(9)
    }
}

int main(void)
{
    static unsigned char choices[50020];
    for (size_t i = 0; i < sizeof choices; i++)
        choices[i] = rand() % 100;
    walk(choices, choices + 50000);
    printf("%u\n", sink);
}
