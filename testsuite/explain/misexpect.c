/* TEST:
. "$TESTSUITE/plugin.bash"
for flags in -O1 -O2 -Os -flto; do
  check_hints $flags
done
has "warning: pgolens: '__builtin_expect' expects this outcome 90% .* measured 25.0% \(2500 of 10000\)" err
has 'expects this outcome 99% ' err
has '\(0 of 20000\)' err

use=("$PLUGIN" -fprofile-use -flto)
exits 0 compile "${use[@]}" -Werror
exits 0 compile "${use[@]}" "$ARG-misexpect" -w
equal "$(cat err)" ''
exits 0 compile "${use[@]}" "$ARG-misexpect" "$ARG-hot=0" -Werror
exits 1 compile "${use[@]}" "$ARG-misexpect" -Werror
has 'error: pgolens: .*expects' err
lacks 'internal compiler' err
*/
#include <stdio.h>

#define likely(x) __builtin_expect(!!(x), 1)
#define unlikely(x) __builtin_expect(!!(x), 0)
#define APART __attribute__((noipa))

static volatile unsigned sink;

APART int same(int value)
{
    return value;
}

APART void plain(unsigned i)
{
    if (likely(i % 4 == 0)) /* wrong */
        sink++;
    if (likely(i % 4 != 0))
        sink++;
    if (unlikely(i % 5 != 0)) /* wrong */
        sink++;
    if (!unlikely(i % 7 == 0))
        sink++;
    if (!likely(i % 9 == 0)) /* wrong */
        sink++;
    if (__builtin_expect_with_probability(i % 3 == 0, 1, 0.99)) /* wrong */
        sink++;
    if (__builtin_expect_with_probability(i % 11 == 0, 1, 0.1))
        sink++;
}

APART void joined(unsigned i)
{
    if (unlikely(same(1) && same(i % 100 == 0)))
        sink++;
    if (unlikely(same(i % 50 == 0) && same(1)))
        sink++;
    if (likely(same(0) || same(i % 100 != 0)))
        sink++;
    if (likely(same(i % 10 == 0) && same(1))) /* wrong */
        sink++;
    if (unlikely((same(0) || same(1)) && same(i % 10 != 0))) /* wrong */
        sink++;
}

APART void choose(unsigned i)
{
    switch (__builtin_expect(i % 16, 3)) { /* wrong */
    case 3:
        sink++;
        break;
    case 4:
        sink *= 3;
        break;
    default:
        sink--;
    }
    for (unsigned trips = 0; unlikely(trips < sink % 2 + 5); trips++) /* wrong */
        same(0);
}

static inline void wrong_twice(int value)
{
    if (likely(value)) /* wrong */
        sink++;
}

/* One caller's copy is wrong, but the hint serves the others. */
static inline void mostly_right(int value)
{
    if (likely(value))
        sink++;
}

int main(void)
{
    for (unsigned i = 0; i < 10000; i++) {
        plain(i);
        joined(i);
        choose(i);
        wrong_twice(same(0));
        wrong_twice(same(0));
        mostly_right(same(0));
        mostly_right(same(1));
        mostly_right(same(1));
    }
    if (unlikely(same(1)))
        printf("%u\n", sink);
    return 0;
}
