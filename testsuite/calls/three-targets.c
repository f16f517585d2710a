/* TEST:
# A regular 40/35/25 site, which stock GCC leaves, is promoted and inlined; the arguments rule it.
. "$TESTSUITE/calls/calls.bash"
train
optimise -fopt-info-optimized=remarks
site apply '.action == "promoted" and .count == 100000 and outcomes == ["inlined"] and
  (.targets | map([.name, .count])) == [["add", 40000], ["flip", 35000], ["scale", 25000]]'
has 'three-targets.c:[0-9]+:.*pgolens: call: promoted' remarks
for constant in 0x111 0x222 0x333; do instructions apply | has $constant; done

optimise "$ARG-icp-targets=1"
site apply 'promoted == ["add"] and .targets[1].outcome == "beyond icp-targets"'
instructions apply | lacks '0x222|0x333'

for off in icp=off icp-cutoff=0 icp-targets=0; do
  optimise "$ARG-$off"
  site apply '.action == "left" and promoted == []'
  instructions apply | lacks '0x111|0x222|0x333'
done

optimise "$ARG-hot=0"
site apply 'promoted | length == 3'

optimise -fPIC
instructions apply | has 0x111
*/
#include <stdio.h>

long add(long value)
{
    return value | 0x111;
}

static long flip(long value)
{
    return value ^ 0x222;
}

static long scale(long value)
{
    return value * 0x333 & 0xffff;
}

long (*operations[])(long) = {add, flip, scale};

__attribute__((noipa)) static long apply(long (*operation)(long), long value)
{
    return operation(value) - 1;
}

int main(void)
{
    long value = 1;
    for (int i = 0; i < 100000; i++)
        value = apply(operations["01201021012010210120"[i % 20] - '0'], value);
    printf("%ld\n", value);
    return 0;
}
