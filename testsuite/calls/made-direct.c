/* TEST:
train
optimise --param max-inline-insns-auto=1 --param max-inline-insns-single=1 -fno-ipa-cp \
  -fno-early-inlining "$ARG-icp=off" -fno-vpt
pgolens decisions --json --kind inline --action inlined --function often . |
  holds 'any(.decisions[]; .targets[0].name == "apply")'
instructions often | lacks '(call +\*|blr)'
*/
/* Inlining past GCC's limits makes an indirect call direct; GCC's checks of its sizes must hold. */
#include <stdio.h>

#define ROUND(n) value = (value ^ value >> ((n) % 13 + 3)) * (2 * (n) + 0x9e3779b1U);
#define FOUR(n) ROUND(n) ROUND((n) + 1) ROUND((n) + 2) ROUND((n) + 3)

__attribute__((noipa)) unsigned triple(unsigned value)
{
    return value * 3;
}

unsigned apply(unsigned (*step)(unsigned), unsigned value)
{
    FOUR(0) FOUR(4) FOUR(8) FOUR(12) return step(value) + 1;
}

/* Static, so that the call through a pointer cannot lead back to it. */
__attribute__((noinline, noclone)) static unsigned often(unsigned value)
{
    for (unsigned i = 0; i < 100000; i++)
        value = apply(triple, value + i);
    return triple(value) + triple(value / 7);
}

int main(void)
{
    printf("%u\n", often(1));
    return 0;
}
