/* TEST:
. "$TESTSUITE/selects/common.bash"
for flags in -O2 "-O2 -g -flto"; do
  rm -f ./*.pgolens ./*.gcda
  train $flags
  optimise $flags "$ARG-select-cutoff=100"
  equal "$(actions seldom_both join) $(jumps seldom_both)" "joined 1"
  equal "$(actions predictable join)" ""
  equal "$(jumps predictable)" 2

  optimise $flags "$ARG-join=off" "$ARG-select-cutoff=100"
  equal "$(jumps seldom_both)" 2

  optimise $flags "$ARG-force=select" -fchecking=2
  for guarded in null_guard zero_guard nan_guard; do
    equal "$(actions $guarded join) $(jumps $guarded)" "joined 1"
  done
done
*/
#include <math.h>
#include <stdio.h>

#include "stream.h"

static unsigned hits;

SITE void hit(void)
{
    hits++;
}

SITE void seldom_both(uint32_t x, const uint32_t *y)
{
    if (x < 1U << 31 && *y < 1U << 26)
        hit();
}

SITE void predictable(uint32_t x, const uint32_t *y)
{
    if (x % 2 == 0 && *y < 1U << 26)
        hit();
}

/* In these, the second test must have no effect unless the first lets it run. */
SITE void null_guard(const uint32_t *p)
{
    if (!p || *p >> 31)
        hit();
}

SITE void zero_guard(int a, int b)
{
    if (b != 0 && a / b > 100)
        hit();
}

SITE void nan_guard(int is_number, double x)
{
    if (is_number && x * 3 < 1)
        hit();
}

static unsigned raised_flags(void)
{
    return __builtin_ia32_stmxcsr() & 1; /* "invalid" */
}

int main(void)
{
    for (uint32_t i = 0; i < 1 << 15; i++) {
        uint32_t y = next_random(), z = next_random(), coin = next_random() >> 31;
        seldom_both(next_random(), &y);
        predictable(i, &z);
        null_guard(coin ? &y : NULL);
        zero_guard((int)(z >> 24), (int)coin);
        nan_guard((int)coin, coin ? y >> 31 : NAN);
    }
    printf("%u %u\n", hits, raised_flags());
}
