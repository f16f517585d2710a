/* The helper has no loop, but once it is inlined its sums can leave the caller's. */
#include <stdio.h>
#define TEN(X, n) X(n##0) X(n##1) X(n##2) X(n##3) X(n##4) X(n##5) X(n##6) X(n##7) X(n##8) X(n##9)
#define ADD(n) sums[n] += input * weights[n];
double sums[40], weights[40] = {1}, inputs[8] = {9};
int length = 2;
long seen;
void accumulate(double input)
{
    TEN(ADD, 1) TEN(ADD, 2) TEN(ADD, 3)
}
__attribute__((noipa)) long walk(long left)
{
    if (!left)
        return 0;
    for (int i = 0; i < length; i++)
        accumulate(inputs[i]);
    return (seen ^= walk(left - 1)) + 1;
}
int main(int argc, char **argv)
{
    long sum = argc > 1 ? walk(100000) : 0;
    for (int i = 0; i < 20000; i++)
        sum += walk(20);
    printf("%ld\n", sum);
}
