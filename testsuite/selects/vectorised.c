/* TEST:
. "$TESTSUITE/selects/common.bash"
grep -q avx2 /proc/cpuinfo || skip "masked stores need AVX2"
train -O3 -mavx2
compile -O3 -mavx2 -fprofile-use -fopt-info-vec-optimized=stock
has 'loop vectorized' stock
for force in select branch; do
  optimise -O3 -mavx2 "$ARG-force=$force" -fopt-info-vec-optimized="$force"
  diff stock "$force"
done
*/
#include <stdio.h>

#include "stream.h"

enum { COUNT = 1 << 12 };
static int values[COUNT], out[COUNT];

SITE int sum_positive(const int *in, int count)
{
    int sum = 0;
    for (int i = 0; i < count; i++)
        if (in[i] > 0)
            sum += in[i] >> 16;
    return sum;
}

SITE void keep_positive(const int *restrict in, int *restrict to, int count)
{
    for (int i = 0; i < count; i++)
        if (in[i] > 0)
            to[i] = in[i];
}

int main(void)
{
    for (int pass = 0; pass < 10; pass++) {
        for (int i = 0; i < COUNT; i++)
            values[i] = (int)next_random();
        keep_positive(values, out, COUNT);
        printf("%d %d\n", sum_positive(values, COUNT), out[pass]);
    }
}
