/* Stock GCC expands the copy in line, so the reals stay in registers. */
#include <stdio.h>
#include <string.h>
#define TEN(X, n) X(n##0) X(n##1) X(n##2) X(n##3) X(n##4) X(n##5) X(n##6) X(n##7) X(n##8) X(n##9)
#define HOLD(n) double held##n = reals[n] * left;
#define RELEASE(n) reals[n] = held##n + to[n];
char to[300], from[300];
double reals[20];
int length = 24;
long seen;
__attribute__((noipa)) long walk(long left)
{
    if (!left)
        return 0;
    TEN(HOLD, 1)
    memcpy(to, from, length + (left & 15));
    TEN(RELEASE, 1)
    return (seen ^= walk(left - 1)) + 1;
}
int main(int argc, char **argv)
{
    long sum = argc > 1 ? walk(120000) : 0;
    for (int i = 0; i < 20000; i++)
        sum += walk(20);
    printf("%ld\n", sum);
}
