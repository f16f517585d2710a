# Without -flto no object names a function of another unit, so nothing done to objects can break.
# shellcheck source=testsuite/calls/links.bash
. "$TESTSUITE/calls/links.bash"

sed -i 's/^static long stride.*/long helper(long);\n&/; s/value \* 5/helper(value)/' target.c
echo 'long helper(long value) { return value * 5; }' >helper.c
train_units
with_plugin "$ARG-force=calls" ./*.c
promotes 0
has 'it is in another unit, which takes -flto' caller.c.pgolens
nm ./*.o | lacks pgolens

# A second program, for which the linker must drop the targets and their needs.
cat >other.src <<'END'
#include <stdio.h>
#include "split.h"
long step(long value) { return value + 9; }
int main(void) { return printf("%ld\n", drive(step, 100)) < 0; }
END
"$CC" -x c -c other.src -o other.obj
expect other.obj caller.c
objcopy --weaken-symbol=step target.o
prints expected -Wl,--gc-sections other.obj caller.o target.o

with_plugin -flto "$ARG-icp-cross-unit=off" caller.c
promotes 0
has 'only GCC may reach' caller.c.pgolens
