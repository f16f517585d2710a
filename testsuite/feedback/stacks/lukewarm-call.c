/* A call that is cold for GCC, and hot for us, leads to a buffer. */
#include <stdio.h>
#include <stdlib.h>
#define OPAQUE __attribute__((noipa))
OPAQUE long use(char *p, long n)
{
    p[0] = n;
    return p[0];
}
struct node {
    struct node *next;
};
long format(long n)
{
    char b[200];
    return use(b, n) + use(b + 1, n);
}
long __attribute__((noinline)) walk(struct node *n, long d)
{
    if (!n)
        return 0;
    long v = format(d);
    long r = walk(n->next, d + 1);
    return r * 3 % 1001 ^ v;
}
OPAQUE unsigned long work(unsigned long x)
{
    for (int i = 0; i < 4000000; i++)
        x = x * 6364136223846793005u + (x >> 7);
    return x;
}
long (*volatile keep)(long) = format;
int main(int c, char **v)
{
    long n = c > 1 ? 100000 : 1500;
    struct node *l = calloc(n, sizeof *l);
    for (long i = 0; i < n; i++)
        l[i].next = i + 1 < n ? &l[i + 1] : 0;
    printf("%lu %ld %ld\n", work(1), walk(l, c), keep(1));
}
