/* TEST:
reason() {
  pgolens decisions --json --kind inline --function "$1" . | jq -r '[.decisions[].reason] | unique[]'
}
train
compile -fprofile-use -fstack-usage
stock="$(frame direct) $(frame mutual) $(frame by_pointer) $(frame promoting)"
optimise -fstack-usage "$ARG-inline-cutoff=100"
equal "$(frame direct) $(frame mutual) $(frame by_pointer) $(frame promoting)" "$stock"

reason plain | has 'pays for the size'
for function in direct mutual by_pointer; do reason $function | has 'may be recursive'; done
reason large_frame | has 'stack frame would grow too much'
reason unprotected | has 'different options'
reason for_size | has 'options ask for little inlining|^$'
instructions for_size | has '<(scramble|buffered)'
pgolens decisions --json --kind call --function promoting . |
  holds '[.decisions[].targets[] | select(.promoted).outcome] == ["direct", "direct"]'
*/
/* What keeps a hot call from being inlined, although it would pay. */
#include <stdio.h>

#define OPAQUE __attribute__((noinline, noclone))
#define ROUND(n) x = (x ^ x >> ((n) % 13 + 3)) * (2654435761U + 2 * (n));
#define FOUR(n) ROUND(n) ROUND((n) + 1) ROUND((n) + 2) ROUND((n) + 3)
#define RARELY FOUR(0) FOUR(4) FOUR(8) FOUR(12) FOUR(16) FOUR(20) FOUR(24) FOUR(28) FOUR(32)

/* Large, but quick on their usual paths. */
#define WITH_BUFFER(name, size)                                                                    \
    unsigned name(unsigned x)                                                                      \
    {                                                                                              \
        if (x % 64 == 7) {                                                                         \
            volatile char buffer[size];                                                            \
            RARELY buffer[x % (size)] = 1;                                                         \
            x += buffer[x % (size)];                                                               \
        }                                                                                          \
        return x * 5 + 1;                                                                          \
    }

WITH_BUFFER(buffered, 200)
WITH_BUFFER(huge, 4000)

unsigned scramble(unsigned x)
{
    if (x % 64 == 7) {
        RARELY
    }
    return x * 5 + 1;
}

#define SMALL_WITH_BUFFER(name, mark)                                                              \
    static unsigned name(unsigned x)                                                               \
    {                                                                                              \
        volatile char buffer[200];                                                                 \
        buffer[x % 200] = mark;                                                                    \
        return x + buffer[x % 200];                                                                \
    }

SMALL_WITH_BUFFER(one, 1)
SMALL_WITH_BUFFER(two, 2)
SMALL_WITH_BUFFER(three, 3)

OPAQUE unsigned plain(unsigned x)
{
    return buffered(x) + 1;
}

OPAQUE unsigned large_frame(unsigned x)
{
    return huge(x) + 1;
}

OPAQUE __attribute__((no_stack_protector)) unsigned unprotected(unsigned x)
{
    return scramble(x) + 1;
}

OPAQUE __attribute__((optimize("Os"))) unsigned for_size(unsigned x)
{
    return scramble(x) + 1;
}

OPAQUE unsigned direct(unsigned x, int depth)
{
    return depth ? direct(buffered(x), depth - 1) ^ 1 : x;
}

unsigned mutual(unsigned x, int depth);

OPAQUE static unsigned partner(unsigned x, int depth)
{
    return mutual(x, depth) ^ 2;
}

OPAQUE unsigned mutual(unsigned x, int depth)
{
    return depth ? partner(buffered(x), depth - 1) ^ 1 : x;
}

unsigned by_pointer(unsigned x, int depth);
unsigned (*volatile again)(unsigned, int) = by_pointer;

OPAQUE unsigned by_pointer(unsigned x, int depth)
{
    x = buffered(x);
    return depth ? again(x, depth - 1) ^ 1 : x;
}

unsigned (*steps[])(unsigned) = {one, two, three};

OPAQUE unsigned promoting(unsigned x, int depth, int turn)
{
    return depth ? promoting(steps[turn](x), depth - 1, turn) ^ 1 : x;
}

int main(void)
{
    unsigned x = 1;
    for (int i = 0; i < 100000; i++) {
        x = for_size(unprotected(large_frame(plain(x + i))));
        x = by_pointer(mutual(direct(x, 1), 1), i == 0);
        x = promoting(x, 1, i % 100 < 4 ? 2 : i & 1);
    }
    printf("%u\n", x);
}
