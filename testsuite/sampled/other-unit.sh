# A sampled call's target in another unit is named in the record, and reached under -flto.
. "$TESTSUITE/sampled/common.bash"
cat >main.c <<'SOURCE'
#include <stdio.h>
extern unsigned (*step)(unsigned);
__attribute__((noipa)) unsigned apply(unsigned value, int times)
{
    for (int i = 0; i < times; i++)
        value = step(value);
    return value;
}
int main(void) { printf("%u\n", apply(1, 1000)); }
SOURCE
cat >step.c <<'SOURCE'
unsigned rotate(unsigned value)
{
    return value << 5 | value >> 27;
}
__attribute__((used)) unsigned (*step)(unsigned) = rotate;
SOURCE
SOURCES=(main.c step.c)
{
  header 2 apply rotate
  top apply 4 0
  line 1 10
  line 2 9000
  line 3 9000 rotate 9000
  line 4 10
  top rotate 2 0
  line 1 9000
  line 2 9000
  footer
} >raw

build_from_samples
pgolens decisions --json --kind call . | holds '.decisions[0] | .action == "left"
  and .targets[0].name == "rotate" and (.targets[0].outcome | test("another unit"))'
build_from_samples -flto
instructions apply | has '\b(rol|ror)\b'
