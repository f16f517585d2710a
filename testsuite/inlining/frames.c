/* TEST:
inlined() { pgolens decisions --json --kind inline --action inlined . | jq -r '[.decisions[].targets[].name] | unique | join(" ")'; }
for lto in -fno-lto -flto; do
  rm -f ./*.gcda ./*.pgolens ./*.su
  train $lto
  compile $lto -fprofile-use -fstack-usage
  stock=$(frame descend)
  optimise $lto -fstack-usage "$ARG-inline-cutoff=100"
  # Both are large, but only one has more values alive than the frame has room for.
  equal "$(inlined)" narrow
  pgolens decisions --json --kind inline . |
    holds 'any(.decisions[]; .targets[0].name == "wide" and (.reason | test("stack frame")))'
  at_most "$(frame descend)" $((stock + 16))
done
*/
#include <stdio.h>

#define MIX(n) value = (value ^ value >> ((n) + 3)) * (2 * (n) + 1001);
#define TEN(X) X(0) X(1) X(2) X(3) X(4) X(5) X(6) X(7) X(8) X(9)
#define HOLD(n) unsigned long held##n = same(value + (n));
#define RELEASE(n) value = value * 33 ^ held##n;

__attribute__((noipa)) unsigned long same(unsigned long value)
{
    return value;
}

unsigned long narrow(unsigned long value)
{
    TEN(MIX) TEN(MIX) TEN(MIX) return value;
}

unsigned long wide(unsigned long value)
{
    TEN(HOLD) TEN(RELEASE) TEN(MIX) return value;
}

__attribute__((noipa)) unsigned long descend(unsigned long left, unsigned long value)
{
    value = wide(narrow(value));
    return left ? descend(left - 1, value) >> 1 ^ value : value;
}

int main(void)
{
    unsigned long value = narrow(same(1)) + wide(same(2));
    for (int i = 0; i < 20000; i++)
        value = descend(5, value + i);
    printf("%lu\n", value);
}
