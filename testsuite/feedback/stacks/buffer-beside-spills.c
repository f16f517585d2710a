/* The helper's buffer is smaller than the caller's spills, but cannot share their slots. */
#include <stdio.h>
#define TEN(X, n) X(n##0) X(n##1) X(n##2) X(n##3) X(n##4) X(n##5) X(n##6) X(n##7) X(n##8) X(n##9)
#define HOLD(n) long held##n = inputs[n];
#define RELEASE(n) seen = seen * 3 ^ held##n;
#define MIX(n) seen = (seen >> 3) * (n) + inputs[n];
unsigned long inputs[40], seen;
__attribute__((noipa)) void use(char *buffer)
{
    if (buffer)
        buffer[0] = 1;
}
void mix(void)
{
    char buffer[144];
    use(buffer);
    TEN(MIX, 1) TEN(MIX, 2)
}
__attribute__((noipa)) long walk(long left)
{
    if (!left)
        return 0;
    mix();
    TEN(HOLD, 1) TEN(HOLD, 2) use(0);
    TEN(RELEASE, 1) TEN(RELEASE, 2) return (seen ^= walk(left - 1)) % 1000;
}
int main(int argc, char **argv)
{
    long sum = argc > 1 ? walk(33000) : 0;
    for (int i = 0; i < 20000; i++)
        sum += walk(20);
    printf("%ld\n", sum);
}
