/* Merging two sorted arrays: the decision picks a value and advances one of two cursors.
   Either side is taken half the time in both cases.
   random: the sides interleave at random.
   runs:   they take turns in runs of several hundred.  */
#include "../kernel.h"

enum { RANDOM, RUNS };
enum { COUNT = 1 << 20 };

KERNEL void merge(const uint32_t *a, size_t a_count, const uint32_t *b, size_t b_count,
                  uint32_t *out)
{
    size_t i = 0, j = 0;
    while (i < a_count && j < b_count) {
#if FORM == 2
        uint32_t next = a[i];
        __asm__("cmp %0, %3; cmovb %3, %0; adc $0, %2; cmp %4, %3; sbb $-1, %1"
                : "+&r"(next), "+&r"(i), "+&r"(j)
                : "r"(b[j]), "r"(a[i])
                : "cc");
        *out++ = next;
#else
        if (b[j] < a[i]) {
            KEEP_BRANCH();
            *out++ = b[j++];
        } else {
            *out++ = a[i++];
        }
#endif
    }
    memcpy(out, a + i, (a_count - i) * sizeof *a);
    memcpy(out + (a_count - i), b + j, (b_count - j) * sizeof *b);
}

int main(int argc, char **argv)
{
    start(argc, argv);
    int which = case_among("random runs");
    uint32_t *sides[2] = {NEW(uint32_t, COUNT), NEW(uint32_t, COUNT)}, *out = NEW(uint32_t, COUNT);
    size_t counts[2] = {0, 0};
    uint32_t value = 0;
    for (int i = 0, side = 0; i < COUNT; i++) {
        side ^= random_below(which == RANDOM ? 2 : 500) == 0;
        sides[side][counts[side]++] = value += 1 + random_below(100);
    }
    for (long pass = 0; pass < passes; pass++) {
        merge(sides[0], counts[0], sides[1], counts[1], out);
        record(out[random_below(COUNT)]);
    }
    return finish();
}
