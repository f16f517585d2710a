/* TEST:
train
# blocks_at COUNT FUNCTION: how many of its blocks have that count in the end.
blocks_at() { awk "/^;; Function $2 /, /^}/" ./*.optimized | count_of "\[count: $1\]"; }
recounted() { pgolens decisions --json --action recounted . | jq -r '[.decisions[].function] | unique | join(" ")'; }

optimise -fdump-tree-optimized "$ARG-switch=off"
# Only the first test and the return run every time.
at_most "$(blocks_at 100000 dispatch)" 2
# The cases of a jump table keep their counts, and its edges get theirs.
equal "$(blocks_at 95000 by_table)" 1
awk '/^;; Function by_table /, /^}/' ./*.optimized | has 'case 0: <[^>]*> \[9[45]\.'
recounted | has by_table

optimise -fdump-tree-optimized "$ARG-switch=off" "$ARG-recount=off"
equal "$(recounted)" ''
awk '/^;; Function by_table /, /^}/' ./*.optimized | lacks 'case 0: <[^>]*> \[9[45]\.'
# GCC 11 and 12 give each test of a lowered switch the count of the whole switch.
if [ "$GCC_MAJOR" -le 12 ]; then at_most 3 "$(blocks_at 100000 dispatch)"; fi
*/
#include <stdio.h>

static volatile unsigned sink;

__attribute__((noipa)) void dispatch(int tag)
{
    switch (tag) {
    case 6:
        sink += 1;
        break;
    case 220:
        sink *= 3;
        break;
    case 3800:
        sink ^= 9;
        break;
    default:
        sink = 0;
    }
}

#define CASE(n)                                                                                    \
    case n:                                                                                        \
        sink = sink * (2 * (n) + 3) + (n);                                                         \
        break;

__attribute__((noipa)) void by_table(int tag)
{
    switch (tag) {
        CASE(0) CASE(1) CASE(2) CASE(3) CASE(4) CASE(5) CASE(6) CASE(7) CASE(8) CASE(9) CASE(10)
    }
}

int main(void)
{
    for (int i = 0; i < 100000; i++)
        dispatch(i % 10 ? 6 : i % 30 ? 220 : 3800);
    for (int i = 0; i < 100000; i++)
        by_table(i % 20 ? 0 : 1 + i / 20 % 10);
    printf("%u\n", sink);
}
