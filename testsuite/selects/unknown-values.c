/* TEST:
. "$TESTSUITE/selects/common.bash"
CASE_FLAGS=(-lm -w)
compile
./prog with traps >expected
train "${ROLLED[@]}"
for force in '' select; do
  optimise "${ROLLED[@]}" ${force:+"$ARG-force=$force"}
  ./prog with traps | cmp - expected
done
for function in add multiply divide add_tiny; do is_select "$function" 1; done
refused unset_bool 'may never have been set'
# GCC 16 moves the use beside the call.
refused unset_sum 'may never have been set|has a call'
refused copied_bool 'may never have been set'
*/
/* An arm that is not taken computes on no value that may be unset, and on no real of the program's. */
#define _GNU_SOURCE
#include <fenv.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#define OPAQUE __attribute__((noipa))

static unsigned seed = 1;

__attribute__((noipa)) static unsigned draw(void)
{
    seed = seed * 1103515245 + 12345;
    return seed >> 16;
}

#define REAL_ARM(name, result)                                                                     \
    OPAQUE static double name(unsigned wanted, double x, double y)                                 \
    {                                                                                              \
        return wanted ? (result) : x;                                                              \
    }

REAL_ARM(add, x + y)
REAL_ARM(multiply, x *y + 0.1)
REAL_ARM(divide, x / y)
REAL_ARM(add_tiny, y + 1e-310)

int written;

OPAQUE static int unset_bool(bool sets, bool uses, int x)
{
    bool value, result = true;
    if (sets)
        value = draw() & 6;
    draw();
    if (uses) {
        result = value;
        x = x * 3 + 1;
    }
    written += x;
    return result;
}

OPAQUE static long unset_sum(bool sets, bool uses, long x)
{
    long value;
    if (sets)
        value = draw();
    draw();
    return uses ? value * 7 + x : x;
}

struct optional {
    bool has_value, value;
};

OPAQUE static int copied_bool(const struct optional *source, int x)
{
    bool has_value = source->has_value, value = source->value, result = true;
    draw();
    if (has_value) {
        result = value;
        x = x * 3 + 1;
    }
    written += x;
    return result;
}

int main(int argc, char **argv)
{
    (void)argv;
    double (*const arms[])(unsigned, double, double) = {add, multiply, divide, add_tiny};
    double total = 0;
    for (int i = 0; i < 40000; i++) {
        bool set = draw() & 1;
        struct optional maybe;
        memset(&maybe, set ? i & 1 : 0xaa, sizeof maybe);
        maybe.has_value = set;
        total += unset_bool(set, set, i) + unset_sum(set, set, i) + copied_bool(&maybe, i);
        total += arms[i % 4](draw() & 1, i, 3);
    }
    if (argc > 2) {
        const double awkward[] = {1e-310, __builtin_nans(""), __builtin_inf(), 0};
        feclearexcept(FE_ALL_EXCEPT);
        feenableexcept(FE_ALL_EXCEPT);
        for (int i = 0; i < 64; i++)
            arms[i % 4](0, awkward[i / 4 % 4], awkward[i / 16]);
        fedisableexcept(FE_ALL_EXCEPT);
    }
    printf("%.17g\n", total);
}
