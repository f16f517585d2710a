/* TEST:
. "$TESTSUITE/calls/calls.bash"
train
optimise "$ARG-force=calls"
site by_const '.action == "left" and (.reason | test("const or pure"))'
site by_plain 'promoted == ["next"]'
*/
/* A call through a const pointer has no virtual definition, which GCC's own splitting expects. */
#include <stdio.h>

__attribute__((const)) static long next(long value)
{
    return value + 1;
}

long (*const_hook)(long) __attribute__((const)) = next;
long (*plain_hook)(long) = next;

__attribute__((noipa)) static long by_const(long value)
{
    return const_hook(value) * 3;
}

__attribute__((noipa)) static long by_plain(long value)
{
    return plain_hook(value) * 5;
}

int main(void)
{
    long value = 0;
    for (int i = 0; i < 100000; i++)
        value = by_plain(by_const(value)) % 1009;
    printf("%ld\n", value);
}
