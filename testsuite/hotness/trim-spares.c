/* TEST:
train
optimise "$ARG-trim=off"
untrimmed=$(objdump -d prog | count_of '\b[usi]?div')
length=$(instructions filter | grep -cvE 'nop|xchg')

optimise
pgolens decisions --json --kind trim . | holds '.decisions != []'
equal "$(objdump -d prog | count_of '\b[usi]?div')" "$untrimmed"
equal "$(instructions filter | grep -cvE 'nop|xchg')" "$length"
*/
/* Two things that look lukewarm and are not: a seldom call whose constant argument speeds up a long
   loop, and a loop whose count vectorising has divided. */
#include <stdio.h>

enum { VALUES = 256, TAPS = 5 };
unsigned values[VALUES + TAPS], filtered[VALUES];

__attribute__((noinline)) static unsigned digits(unsigned base)
{
    unsigned sum = 0;
    for (int i = 0; i < VALUES; i++)
        for (unsigned rest = values[i] >> 20; rest; rest /= base)
            sum += rest % base;
    return sum;
}

__attribute__((noipa)) void filter(void)
{
    static const unsigned weights[TAPS] = {1, 4, 6, 4, 1};
    for (int i = 0; i < VALUES; i++) {
        unsigned total = 0;
        for (int tap = 0; tap < TAPS; tap++)
            total += values[i + tap] * weights[tap];
        filtered[i] = total;
    }
}

/* So that no one loop dominates. */
__attribute__((noipa)) unsigned churn(unsigned x)
{
    for (int i = 0; i < 2500000; i++)
        x = x * 33 ^ 5;
    return x;
}

int main(void)
{
    unsigned sum = churn(1);
    for (unsigned i = 0; i < VALUES + TAPS; i++)
        values[i] = i * 2654435761U;
    for (unsigned round = 0; round < 320; round++) {
        values[round % VALUES] = sum;
        filter();
        sum += digits(10) + digits(12) + filtered[round % VALUES];
    }
    printf("%u\n", sum);
}
