/* TEST:
. "$TESTSUITE/sampled/common.bash"
{
  header 1 _Z5oftenj check
  top _Z5oftenj 2 3
  line 1 10
  line 3 5000
  for offset in 5 6 7; do
    inlined "$offset" check 3 0
    line 2 5000
    line 3 5000
    line 5 5000
  done
  footer
} >raw
for link in -fno-lto -flto; do
  build_from_samples "$link" -fno-early-inlining --param=large-function-{insns=20,growth=10}
  instructions often | lacks '(call|jmp|bl?)\b.*<check'
done
*/
/* A stack whose callee throws, has a cleanup, and is known to the profile by its plain name. */
#include <cstdio>

static unsigned left;

struct guard {
    ~guard() { left++; }
};

#define ROUND(n) value = (value ^ value >> ((n) % 13 + 3)) * (2 * (n) + 0x9e3779b1U);
#define FOUR(n) ROUND(n) ROUND((n) + 1) ROUND((n) + 2) ROUND((n) + 3)

static unsigned check(unsigned value)
{
    guard counted;
    if (value % 64 == 0)
        throw value;
    FOUR(0) FOUR(4) FOUR(8) FOUR(12) FOUR(16) FOUR(20) FOUR(24) FOUR(28) return value;
}

__attribute__((noipa)) unsigned often(unsigned times)
{
    unsigned value = 1;
    for (unsigned i = 0; i < times; i++)
        try {
            value = check(value + i);
            value = check(value ^ i);
            value = check(value - i);
        } catch (unsigned thrown) {
            value = thrown + 1;
        }
    return value;
}

int main()
{
    unsigned value = often(1000);
    std::printf("%u %u\n", value, left);
}
