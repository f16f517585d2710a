/* Stock GCC inlines the recursion into itself, so that five levels share the helper's buffer. */
#include <stdio.h>
__attribute__((noipa)) unsigned long total(unsigned *buffer, unsigned long seed)
{
    buffer[0] = seed;
    return buffer[0] % 7;
}
unsigned long helper(unsigned long a, unsigned long mode)
{
    unsigned buffer[28];
    return total(buffer, a) + mode;
}
unsigned long nest(unsigned long left, unsigned long a);
unsigned long (*nests[2])(unsigned long, unsigned long) = {nest, nest};
unsigned long nest(unsigned long left, unsigned long a)
{
    unsigned long (*next)(unsigned long, unsigned long) = nests[a >> 3 & 1];
    a += helper(a, 0);
    return left ? (next(left - 1, a) >> 1) ^ a : a;
}
int main(int argc, char **argv)
{
    unsigned long sum = helper(argc, 1) + helper(argc, argc - 1);
    for (int i = 0; i < 30000; i++)
        sum = sum * 3 + nest(i % 4, sum >> 9);
    printf("%lu\n", argc > 1 ? nest(65000, sum) : sum);
}
