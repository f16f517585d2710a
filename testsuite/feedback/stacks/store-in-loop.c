/* A store that could be a select would need a stack slot. */
#include <stdio.h>
#include <stdlib.h>
struct node {
    struct node *next;
    int n;
    int v[16];
};
int out[16];
__attribute__((noinline)) long walk(struct node *p)
{
    if (!p)
        return 0;
    long r = walk(p->next);
    for (int i = 0; i < p->n; i++)
        if (p->v[i] & 1)
            out[i] = i;
    p->n = 15;
    return r * 3 % 1001 ^ p->v[15];
}
int main(int c, char **v)
{
    long n = c > 1 ? 400000 : 20000, t = 0;
    struct node *l = calloc(n, sizeof *l);
    for (long i = 0; i < n; i++) {
        l[i].next = i + 1 < n ? &l[i + 1] : 0, l[i].n = 15;
        for (int j = 0; j < 15; j++)
            l[i].v[j] = rand();
    }
    for (int r = 0; r < (c > 1 ? 1 : 10); r++)
        t += walk(l);
    printf("%ld\n", t);
}
