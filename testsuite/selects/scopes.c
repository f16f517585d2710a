/* TEST:
train
for force in '' select; do optimise ${force:+"$ARG-force=$force"}; done
pgolens decisions --json --kind select . | holds 'any(.decisions[]; .reason | test("address of a"))'
*/
/* The pointer to a scoped array comes from memory.  Computed in the first trip alone, it would let
   the two arrays share a stack slot. */
#include <stdio.h>
#define OPAQUE __attribute__((noipa))
static unsigned seed = 1;
OPAQUE unsigned rnd(void)
{
    seed = seed * 1103515245 + 12345;
    return seed >> 16;
}
OPAQUE void fill(int *p)
{
    for (int i = 0; i < 16; i++)
        p[i] = -1;
}
OPAQUE int same(int x)
{
    return x;
}
int other[16];
static __attribute__((noinline)) long f(unsigned r, unsigned i, unsigned j)
{
    long t = 0;
#pragma GCC unroll 2
    for (int k = 0; k < 2; k++) {
        int a[16];
        int *rows[2] = {a, a};
        int *p = rows[k];
        int c = r >> k & 1, n = j;
        if (c) {
            p[i] = r + k;
            n = r;
        }
        if (n > 40000)
            t++;
        if (k) {
            int b[16];
            fill(b);
            t += b[3];
        }
        if (same(c))
            t += same(a[j]); /* i == j */
        fill(a);
    }
    return t;
}
int main(void)
{
    long t = 0;
    for (int i = 0; i < 300000; i++)
        t += f(rnd(), i & 15, same(i & 15));
    printf("%ld\n", t);
}
