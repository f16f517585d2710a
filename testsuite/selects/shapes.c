/* TEST:
. "$TESTSUITE/selects/common.bash"
for flags in -O2 -O3 "-O2 -flto" "-O2 -g -fPIC"; do
  rm -f ./*.pgolens ./*.gcda
  train $flags
  optimise $flags "${ROLLED[@]}" "$ARG-select-cutoff=100"
  for shape in three_phis narrow pointers real_by_integer real_equal nested both_store \
    append append_pair real_below both_true either_true; do
    is_select "$shape" 0
  done
  is_branch divide
  is_select search 2
  is_select merge 4
  is_select partition 2
  is_select sift 4
  is_select sum_above 2
done
*/
#include <stdio.h>

#include "stream.h"

enum { COUNT = 1 << 14 };
static uint32_t keys[COUNT], sorted[COUNT], other[COUNT], out[2 * COUNT];
static double reals[COUNT];

SITE long three_phis(int c, long a, long b, long d)
{
    if (c) {
        a += b;
        b ^= d;
        d *= 3;
    }
    return a * b - d;
}

SITE char narrow(int c, char a, char b)
{
    return (char)(c ? a * 3 : b ^ 5);
}

SITE uint32_t pointers(int c, const uint32_t *p, const uint32_t *q)
{
    return c ? p[1] + 1 : *q * 3;
}

SITE double real_by_integer(int c, double a, double b)
{
    return c ? a * b : b;
}

SITE int real_equal(double a, double b, int x, int y)
{
    return a == b ? x * 5 : y;
}

SITE int nested(uint32_t bits, int a, int b)
{
    if (bits & 1)
        return bits & 2 ? a * 3 : b + 7;
    return a ^ b;
}

SITE int both_true(uint32_t x, const uint32_t *p, int a, int b)
{
    return x < 2600000000U && *p < 2600000000U ? a * 3 : b ^ 9;
}

SITE int either_true(uint32_t x, const uint32_t *p, int a, int b)
{
    return x > 2600000000U || *p > 2600000000U ? a * 3 : b ^ 9;
}

SITE void both_store(int c, uint32_t *p, uint32_t *q, uint32_t value)
{
    if (c)
        *p = value + 1;
    else
        *q = value * 3;
}

SITE uint32_t *append(uint32_t *end, uint32_t value)
{
    if (value >> 31)
        *end++ = value;
    return end;
}

SITE int real_below(float a, float b, float *least, int x, int y)
{
    int chosen = y;
    if (a < b) {
        b = a;
        chosen = x;
    }
    *least = b;
    return chosen;
}

struct pair {
    uint16_t first, second;
};

SITE struct pair *append_pair(int c, struct pair *end, const struct pair *from)
{
    if (c)
        *end++ = *from;
    return end;
}

SITE uint32_t divide(uint32_t a, uint32_t b)
{
    return b ? a / b : a;
}

SITE size_t search(const uint32_t *table, size_t high, uint32_t key)
{
    size_t low = 0;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (table[middle] < key)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

SITE size_t merge(const uint32_t *a, const uint32_t *b, size_t count, uint32_t *to)
{
    size_t i = 0, j = 0;
    while (i < count && j < count)
        *to++ = b[j] < a[i] ? b[j++] : a[i++];
    return i;
}

SITE size_t partition(uint32_t *items, size_t count, uint32_t pivot)
{
    size_t split = 0;
    for (size_t i = 0; i < count; i++)
        if (items[i] < pivot) {
            uint32_t item = items[i];
            items[i] = items[split];
            items[split++] = item;
        }
    return split;
}

SITE size_t sift(const uint32_t *heap, size_t count, size_t hole)
{
    size_t child = 0;
    while ((child = 2 * hole + 2) < count) {
        if (heap[child] < heap[child - 1])
            child = child * 3 / 2;
        hole = child;
    }
    return hole;
}

SITE double sum_above(const double *values, size_t count, double limit)
{
    double sum = 0;
    for (size_t i = 0; i < count; i++)
        if (values[i] > limit)
            sum += values[i];
    return sum;
}

static int coin(void)
{
    return (int)(next_random() >> 31);
}

static uint64_t single_steps(void)
{
    uint64_t sum = 0;
    for (int i = 0; i < COUNT - 1; i++) {
        sum += three_phis(coin(), i, 3, 5) + narrow(coin(), (char)i, 9);
        sum += pointers(coin(), &keys[i], &sorted[i]) + real_equal(coin(), 1, i, 7);
        sum += (uint64_t)real_by_integer(coin(), i, 0.5) + nested(next_random(), i, 11);
        both_store(coin(), &out[0], &out[1], i);
        sum += out[0] + out[1] + divide(i, coin() * 7);
        float least = 0;
        sum += real_below((float)coin(), 0.5F, &least, i, 3);
        struct pair pairs[2] = {{1, 2}, {3, (uint16_t)i}};
        sum += (uint64_t)least + append_pair(coin(), pairs, pairs + 1)->first;
        sum += pairs[0].second;
        sum += append(out, next_random()) - out;
        sum += both_true(next_random(), &keys[i], i, 1) +
               either_true(next_random(), &keys[COUNT - 1 - i], i, 1);
    }
    return sum;
}

int main(void)
{
    for (int i = 1; i < COUNT; i++) {
        reals[i] = keys[i] = next_random();
        sorted[i] = sorted[i - 1] + (next_random() >> 15);
        other[i] = other[i - 1] + (next_random() >> 15);
    }
    uint64_t sum = single_steps();
    for (int i = 0; i < COUNT; i++)
        sum += search(sorted, COUNT, next_random() >> 2) + sift(keys, COUNT, next_random() >> 19);
    printf("%lu %zu %.0f\n", sum, merge(sorted, other, COUNT, out), sum_above(reals, COUNT, 2e9));
    printf("%zu\n", partition(keys, COUNT, 1U << 31));
}
