/* TEST:
compile "$PLUGIN" "$ARG-contexts" -fprofile-generate
for padding in 1 22 333 4444; do
  rm -f ./*.gcda
  # The environment moves the stack even where addresses are not random.
  PADDING=$(printf "%${padding}s") ./prog >trained
  cat ./*.gcda | cksum >>sums
done
equal "$(sort -u sums | wc -l)" 1
optimise "$ARG-select-cutoff=100"
pgolens decisions --json --kind select . | holds 'any(.decisions[]; .cache_miss_rate > 0.05)'
*/
/* A run gives the same profile wherever its stack, heap, mappings, data and code lie. */
#include <stdio.h>
#include <stdlib.h>

enum { SMALL = 20000, LARGE = 1 << 21, TABLES = 4 };
static unsigned in_data[SMALL];

static unsigned add(unsigned x)
{
    return x + 1;
}

static unsigned triple(unsigned x)
{
    return x * 3;
}

__attribute__((noipa)) static unsigned find(const unsigned *table, unsigned size, unsigned key)
{
    unsigned low = 0;
    for (unsigned half = size / 2; half > 0; size -= half, half = size / 2)
        if (table[low + half] <= key)
            low += half;
    return low;
}

int main(void)
{
    unsigned on_stack[SMALL], *on_heap = malloc(sizeof on_stack), *mapped = malloc(LARGE * 4);
    unsigned *tables[TABLES] = {in_data, on_stack, on_heap, mapped};
    unsigned sizes[TABLES] = {SMALL, SMALL, SMALL, LARGE}, sum = 0;
    unsigned (*volatile steps[])(unsigned) = {add, triple, (unsigned (*)(unsigned))abs, add};
    for (int k = 0; k < TABLES; k++)
        for (unsigned i = 0; i < sizes[k]; i++)
            tables[k][i] = i;
    for (unsigned long long i = 0, seed = 1; i < 50000; i++) {
        seed = seed * 6364136223846793005U + 1;
        unsigned k = seed >> 62;
        sum = steps[seed >> 58 & 3](sum + find(tables[k], sizes[k], (seed >> 30) % sizes[k]));
    }
    printf("%u\n", sum);
    free(on_heap);
    free(mapped);
}
