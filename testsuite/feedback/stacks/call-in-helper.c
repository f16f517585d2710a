/* The promoted call lies in a helper, which GCC inlines into the recursion. */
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
    long (*visit)(long);
};
long plain(long n)
{
    return n + 1;
}
long other(long n)
{
    return n + 2;
}
long format(long n)
{
    char b[200];
    return use(b, n);
}
long seen, sum;
static long visit(struct node *n, long d)
{
    seen++;
    sum += d * d + (d >> 3);
    if (sum > 1000000)
        sum = seen & 7;
    return n->visit(d) + 1;
}
static long __attribute__((noinline)) walk(struct node *n, long d)
{
    if (!n)
        return 0;
    long v = visit(n, d);
    long r = walk(n->next, d + 1);
    return r * 3 % 1001 ^ v;
}
int main(int c, char **v)
{
    long n = c > 1 ? 100000 : 1000, t = 0;
    struct node *l = calloc(n, sizeof *l);
    for (long i = 0; i < n; i++) {
        int r = rand() % 10;
        l[i].next = i + 1 < n ? &l[i + 1] : 0, l[i].visit = r < 4 ? plain : r < 7 ? format : other;
    }
    for (int r = 0; r < (c > 1 ? 1 : 200); r++)
        t += walk(l, r);
    printf("%ld\n", t + visit(l, 0));
}
