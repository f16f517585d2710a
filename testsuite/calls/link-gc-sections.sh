# A guard does not keep alive a dead function whose needs the link lacks.
# shellcheck source=testsuite/calls/links.bash
. "$TESTSUITE/calls/links.bash"

sed -i 's/^static long stride.*/long helper(long);\n&/; s/value \* 5/helper(value)/' target.c
echo 'long helper(long value) { return value * 5; }' >helper.c
train_units -ffunction-sections
with_plugin -ffunction-sections ./*.c
has 'stride.*gc-sections' caller.c.pgolens
prints trained -Wl,--gc-sections ./*.o
calls_directly prog.bfd step

cat >other.src <<'END'
#include <stdio.h>
#include "split.h"
int main(void) { return printf("%ld\n", drive(step, 100)) < 0; }
END
"$CC" -x c -c other.src -o other.obj
expect other.obj caller.c target.c helper.c
prints expected -Wl,--gc-sections other.obj caller.o target.o
