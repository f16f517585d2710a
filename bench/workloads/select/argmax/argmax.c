/* The largest float of an array and its index: one comparison feeds a float and an integer PHI.
   random: uniform values, so the maximum is almost never replaced.
   rising: a ramp with random dips, which replaces it half the time, unpredictably.  */
#include "../kernel.h"

enum { RANDOM, RISING };
enum { COUNT = 1 << 20 };

KERNEL size_t argmax(const float *values, size_t count)
{
    float best = values[0];
    size_t where = 0;
    for (size_t i = 1; i < count; i++) {
#if FORM == 2
        __asm__("comiss %0, %2; cmova %3, %1; maxss %2, %0"
                : "+x"(best), "+r"(where)
                : "x"(values[i]), "r"(i)
                : "cc");
#else
        if (values[i] > best) {
            KEEP_BRANCH();
            best = values[i];
            where = i;
        }
#endif
    }
    return where;
}

int main(int argc, char **argv)
{
    start(argc, argv);
    int which = case_among("random rising");
    float *values = NEW(float, COUNT);
    for (size_t i = 0; i < COUNT; i++)
        values[i] = which == RANDOM ? random_below(1 << 24) : i + random_below(2) * COUNT;
    for (long pass = 0; pass < passes; pass++)
        record(argmax(values, COUNT));
    return finish();
}
