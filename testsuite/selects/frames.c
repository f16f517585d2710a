/* TEST:
. "$TESTSUITE/selects/common.bash"
train -fstack-protector-strong
for force in '' select; do
  optimise -fstack-protector-strong -fdump-rtl-final ${force:+"$ARG-force=$force"}
  # Deep enough to overflow the stack, if either tail call has become a call.
  (ulimit -s 1024 && ./prog deep 3000000 >/dev/null)

  is_select store_or_not 0
  instructions store_or_not | lacks stack_chk
  is_select load_or_not 0
  instructions load_or_not | lacks '%rsp|stack_chk'
  refused into_local 'accesses a local variable in memory'
  refused into_static 'address is never taken'
  refused choose_local 'takes the address of a local'
  refused walk 'stack slot in a function that may be recursive'
  lacks 'asm_operands' ./*.final
done
*/
/* A select changes no variable's escape, lifetime or addressability, and no tail call. */
#include <stdio.h>
#include <stdlib.h>

#define OPAQUE __attribute__((noipa))

static unsigned seed = 1;

__attribute__((noipa)) static unsigned draw(void)
{
    seed = seed * 1103515245 + 12345;
    return seed >> 16;
}

OPAQUE static long same(long value)
{
    return value;
}

OPAQUE static void fill(int *values)
{
    for (int i = 0; i < 16; i++)
        values[i] = -1;
}

OPAQUE static void store_or_not(unsigned wanted, long *place, long value)
{
    if (wanted)
        *place = value;
}

OPAQUE static long load_or_not(unsigned wanted, const long *place, long value)
{
    return wanted ? *place : value;
}

/* Unrolled, the two lives of `kept` have that of `other` between them. */
OPAQUE static long into_local(unsigned bits, unsigned index, unsigned again)
{
    long total = 0;
    for (int round = 0; round < 2; round++) {
        int kept[16];
        unsigned wanted = bits >> round & 1;
        if (wanted)
            kept[index] = (int)bits + round;
        if (round) {
            int other[16];
            fill(other);
            total += other[3];
        }
        if (same(wanted))
            total += same(kept[again]);
    }
    return total;
}

static long last_seen[4];

OPAQUE static void into_static(unsigned wanted, long value)
{
    if (wanted)
        last_seen[value & 3] = value;
}

OPAQUE static long choose_local(unsigned wanted)
{
    int one[16], other[16];
    fill(one);
    other[3] = 5;
    int *chosen = one;
    if (wanted)
        chosen = other;
    long before = chosen[3];
    fill(chosen);
    return before;
}

OPAQUE static long walk(long *place, int depth)
{
    if (draw() & 1)
        *place = depth;
    return depth ? same(walk(place, depth - 1)) : 0;
}

struct machine {
    long (*next)(struct machine *, long, unsigned long);
    long last;
};

OPAQUE static long handler(struct machine *machine, long left, unsigned long state)
{
    state = state * 6364136223846793005UL + 1442695040888963407UL;
    if (state >> 63)
        machine->last = (long)(state >> 8);
    return left ? machine->next(machine, left - 1, state) : machine->last;
}

static long countdown(long left, long other);

/* The call is in tail position only once GCC has seen that the second test follows from the first. */
OPAQUE static long after_threading(long left, long other)
{
    long result = 0, goes_on = left > 0 && (left > 3 || draw() & 1);
    if (goes_on)
        result = countdown(left - 1, other);
    if (!goes_on)
        result = other;
    return result;
}

OPAQUE static long countdown(long left, long other)
{
    return after_threading(left, other + 1);
}

int main(int argc, char **argv)
{
    long place = 0, total = 0, depth = argc > 2 ? atol(argv[2]) : 3;
    struct machine machine = {handler, 0};
    for (int i = 0; i < (argc > 2 ? 1 : 30000); i++) {
        store_or_not(draw() & 1, &place, i);
        into_static(draw() & 1, i);
        total += load_or_not(draw() & 1, &place, i) + into_local(draw(), i & 15, i & 15);
        total += choose_local(draw() & 1) + walk(&place, 1) + last_seen[i & 3];
        total += handler(&machine, depth, draw()) % 7 + countdown(depth, i);
    }
    printf("%ld\n", total);
}
