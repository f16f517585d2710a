/* TEST:
[[ $("$CC" -dumpmachine) == x86_64-* ]] || skip "this test reads x86-64 instructions"
peeled() {
  pgolens decisions --json --action peeled . |
    jq -r '[.decisions[] | .function + ":" + (.targets[] | select(.promoted).name)] | sort | join(",")'
}
before_table() { awk '/jmp +[*]/ { past = 1 } !past'; }
train
compile -fprofile-use
./prog >expected

optimise
equal "$(peeled)" 'by_range:case -20 ... -12,dominant:case 7'
instructions dominant | before_table | has 'cmp +.0x7,'
instructions even | before_table | lacks 'cmp +.0x7,'
pgolens decisions --json --kind switch . | holds 'any(.decisions[]; .function == "even" and .action == "left")'
./prog | cmp - expected

optimise "$ARG-force=calls"
peeled | has even
./prog | cmp - expected

for off in switch=off hot=gcc skip=dominant; do
  optimise "$ARG-$off"
  instructions dominant | before_table | lacks 'cmp +.0x7,'
done
*/
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

static volatile unsigned sink;

#define CASE(n)                                                                                    \
    case n:                                                                                        \
        sink = sink * (2 * (n) + 3) + (n);                                                         \
        break;
#define CASES CASE(0) CASE(1) CASE(2) CASE(3) CASE(4) CASE(5) CASE(6) CASE(7) CASE(8) CASE(9)

__attribute__((noipa)) void dominant(int tag)
{
    switch (tag) {
        CASES
    }
}

__attribute__((noipa)) void even(int tag)
{
    switch (tag) {
        CASES
    }
}

/* The usual case is a range, and goes straight to a PHI. */
__attribute__((noipa)) unsigned by_range(int tag, unsigned value)
{
    switch (tag) {
        CASES
    case -20 ... - 12:
        return value;
    default:
        sink++;
    }
    return sink;
}

int main(int argc, char **argv)
{
    unsigned sum = 0;
    for (int i = 0; i < 100000; i++) {
        int any = rand() % 10;
        dominant(i % 20 ? 7 : any);
        even(any);
        sum += by_range(i % 30 ? any % 9 - 20 : any, i);
    }
    for (int tag = -25; argc == 1 && tag < 15; tag++) {
        dominant(tag);
        even(tag);
        sum = sum * 3 + by_range(tag, 1) + by_range(INT_MIN, 2) + by_range(INT_MAX, 3);
    }
    printf("%u %u\n", sum, sink);
}
