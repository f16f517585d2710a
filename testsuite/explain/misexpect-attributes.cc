/* TEST:
. "$TESTSUITE/plugin.bash"
for flags in -O1 -Os -O2; do
  check_hints -std=c++20 $flags
done
has "'\[\[likely]]' expects this outcome 90% .* measured 25.0% \(2500 of 10000\)" err
has "'\[\[unlikely]]' expects this outcome 10% .* measured 80.0% \(8000 of 10000\)" err
*/
#include <cstdio>

#define APART __attribute__((noipa))

static unsigned sum;

APART int same(int value)
{
    sum += value;
    return value;
}

// clang-format off
APART void plain(unsigned i)
{
    if (i % 4 == 0) [[likely]] /* wrong */
        same(1);
    if (i % 3 != 0) [[likely]]
        same(2);
    if (i % 5 == 0)
        same(3);
    else [[unlikely]] { /* wrong */
        same(4);
    }
    for (int trips = same(20); trips > 0; trips--) [[likely]]
        same(5);
    if (i % 8 == 0) {
        if (same(i % 16))
            same(6);
        [[unlikely]] same(7);
    }
}

APART void joined(unsigned i)
{
    if (same(i % 3 == 0) && same(1)) [[unlikely]]
        same(1);
    if (same(0) || same(i % 10 != 0)) [[likely]]
        same(2);
    if (same(0) || same(i % 10 != 0)) [[unlikely]] /* wrong */
        same(3);
    if (same(i % 10 != 0) && same(1)) [[unlikely]] /* wrong */
        same(4);
}

APART void choose(unsigned i)
{
    switch (i % 10) {
    [[likely]] case 0: case 1: case 2: case 3:
        sum++;
        break;
    [[likely]] case 4: /* wrong */
        sum *= 3;
        break;
    [[unlikely]] case 5:
        same(1);
        break;
    default:
        sum >>= 1;
    }
}

template <typename Number> APART void instance(Number value)
{
    if (value > 0) [[unlikely]] /* wrong */
        same(1);
}
// clang-format on

int main()
{
    for (unsigned i = 0; i < 10000; i++) {
        plain(i);
        joined(i);
        choose(i);
        instance(i);
        instance(0.5);
    }
    std::printf("%u\n", sum);
}
