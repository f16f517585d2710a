/* TEST:
# A site that is cold to GCC, but within icp-cutoff, is promoted and inlined.
. "$TESTSUITE/calls/calls.bash"
for lto in -fno-lto -flto; do
  rm -f ./*.gcda ./*.pgolens
  train $lto
  optimise $lto "$ARG-icp-cutoff=99.9999"
  site notify '.action == "promoted" and outcomes == ["inlined"]'
  instructions notify | has 0x4321
done
optimise -flto "$ARG-icp-cutoff=99"
site notify '.reason == "outside icp-cutoff"'
instructions notify | lacks 0x4321
*/
#include <stdio.h>

static unsigned hook(unsigned value)
{
    return (value ^ value >> 3) * 0x4321 + (value >> 7) * (value >> 9);
}

unsigned (*volatile installed)(unsigned) = hook;

__attribute__((noipa)) static unsigned notify(unsigned value)
{
    return installed(value) + 1;
}

int main(void)
{
    unsigned value = 1;
    for (int round = 0; round < 500; round++) {
        for (int i = 0; i < 20000; i++)
            value = value * 31 + (value >> 5);
        value = notify(value);
    }
    printf("%u\n", value);
    return 0;
}
