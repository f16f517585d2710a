/* TEST:
. "$TESTSUITE/sampled/common.bash"
{
  header 3 apply triple rotate getpid
  top apply 4 0
  line 1 10
  line 2 9000
  line 3 9000 triple 4500 rotate 4400 getpid 100
  line 4 10
  top triple 2 0
  line 1 4500
  line 2 4500
  top rotate 2 0
  line 1 4400
  line 2 4400
  footer
} >raw

# Neither target has the majority that GCC asks for.
build_from_samples
pgolens decisions --json --kind call . | holds '.decisions[0] | .action == "promoted"
  and .count > 8000 and .count < 10000
  and [.targets[:3][] | .name] == ["triple", "rotate", "getpid"]
  and [.targets[:3][] | .promoted] == [true, true, false]'
instructions apply | has '\b(rol|ror)\b'
has 'cutoff "icp-cutoff" 99.99%: counts from 10$' ./*.pgolens

build_from_samples "$ARG-icp-cutoff=0"
pgolens decisions --json --kind call . | holds '.decisions[0].reason == "outside icp-cutoff"'
build_from_samples -flto
instructions apply | has '\b(rol|ror)\b'
*/
#include <stdio.h>

static unsigned triple(unsigned value)
{
    return value * 3 + 1;
}

static unsigned rotate(unsigned value)
{
    return value << 5 | value >> 27;
}

unsigned (*steps[])(unsigned) = {triple, rotate};

__attribute__((noipa)) unsigned apply(unsigned value, int times)
{
    for (int i = 0; i < times; i++)
        value = steps[i % 2](value);
    return value;
}

int main(void)
{
    printf("%u\n", apply(1, 1000));
    return 0;
}
