/* TEST:
# A direct call to these would be an error, a warning or another function; one without a prototype
# is promoted only if its arguments fit.
. "$TESTSUITE/calls/calls.bash"
train -std=gnu11
optimise -std=gnu11 -Werror -Wall "$ARG-force=calls" "$ARG-icp-targets=8"
site apply 'promoted == ["plain"]'
site unprototyped 'promoted == ["plain"]'
*/
#include <stdio.h>

static long plain(long value)
{
    return value + 1;
}

static inline __attribute__((always_inline)) long always(long value)
{
    return value + 2;
}

__attribute__((error("called directly"), noinline)) long forbidden(long value)
{
    return value + 3;
}

static long two(long value, long unused)
{
    return value + 4;
}

long (*operations[])() = {plain, always, forbidden, two};

__attribute__((noipa)) static long apply(long (*operation)(long), long value)
{
    return operation(value) + 1;
}

__attribute__((noipa)) static long unprototyped(long (*operation)(), long value)
{
    return operation(value) + 1;
}

int main(void)
{
    long value = 1;
    for (int i = 0; i < 9000; i++)
        value = apply(operations[i % 3], value) + unprototyped(operations[i % 2 * 3], i);
    printf("%ld\n", value);
    return 0;
}
