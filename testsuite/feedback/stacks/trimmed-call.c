/* The recursion is a loop only if a call outside trim-cutoff is inlined. */
#include <stdio.h>
#include <stdlib.h>
struct node {
    struct node *next;
    long v[6];
};
struct acc {
    long *sum, *odd;
};
void add(struct acc *a, const struct node *n, long *sum, long *odd)
{
    a->sum = sum;
    a->odd = odd;
    *sum += n->v[0] * 3 + n->v[1] * 5 + n->v[2] * 7;
    *odd += (n->v[3] ^ n->v[4]) + (n->v[5] >> 2);
    if (n->v[1] > n->v[2])
        *sum -= n->v[4] * n->v[3];
    if (n->v[5] < 0)
        *odd ^= n->v[0];
}
long walk(const struct node *n, long t)
{
    if (!n)
        return t;
    long sum = t, odd = 0;
    struct acc a;
    add(&a, n, &sum, &odd);
    return walk(n->next, *a.sum + *a.odd);
}
__attribute__((noipa)) unsigned long work(unsigned long x)
{
    for (int i = 0; i < 4000000; i++)
        x = x * 6364136223846793005u + (x >> 7);
    return x;
}
__attribute__((noipa)) unsigned long more(unsigned long x)
{
    for (int i = 0; i < 500000; i++)
        x = x * 2862933555777941757u + (x >> 9) + (x >> 11) * (x >> 13) + (x >> 3) * (x >> 17);
    return x;
}
int main(int c, char **v)
{
    long n = c > 1 ? 500000 : 1000;
    struct node *l = calloc(n, sizeof *l);
    for (long i = 0; i < n; i++)
        l[i].next = i + 1 < n ? &l[i + 1] : 0, l[i].v[0] = i;
    long (*volatile w)(const struct node *, long) = walk;
    printf("%lu %ld\n", work(c) ^ more(c), w(l, 0));
}
