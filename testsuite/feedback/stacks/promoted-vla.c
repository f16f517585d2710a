/* A promoted target has a variable-length array, and its caller ends in a tail call. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define OPAQUE __attribute__((noipa))
typedef long (*op)(const unsigned char *, long);
OPAQUE long use(char *p, long n)
{
    p[0] = n;
    return p[0];
}
long scratch(long n)
{
    char b[n];
    return use(b, n);
}
long twice(long n)
{
    return 2 * n;
}
long (*hooks[2])(long) = {twice, scratch};
extern op table[];
long op_hook(const unsigned char *pc, long a)
{
    a += hooks[pc[1]]((a & 7) + 1);
    return table[pc[2]](pc + 2, a);
}
long op_end(const unsigned char *pc, long a)
{
    return a;
}
long op_inc(const unsigned char *pc, long a)
{
    return table[pc[2]](pc + 2, a + 1);
}
long op_dec(const unsigned char *pc, long a)
{
    return table[pc[2]](pc + 2, a - 1);
}
op table[] = {op_end, op_hook, op_inc, op_dec};
int main(int c, char **v)
{
    long n = c > 1 ? 2000000 : 1000, t = 0;
    unsigned char *code = calloc(2 * n + 2, 1);
    for (long i = 0; i < n; i++)
        code[2 * i] = 1 + rand() % 3, code[2 * i + 1] = rand() % 10 < 3;
    for (int r = 0; r < (c > 1 ? 1 : 200); r++)
        t += table[code[0]](code, r);
    printf("%ld\n", t);
}
