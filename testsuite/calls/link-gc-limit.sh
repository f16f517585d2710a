# The limit that docs/calls.md states, and both ways round it: an unused object that cannot link.
# shellcheck source=testsuite/calls/links.bash
. "$TESTSUITE/calls/links.bash"

sed -i 's/^static long stride.*/long helper(long);\n&/; s/value \* 5/helper(value)/' target.c
echo 'long helper(long value) { return value * 5; }' >helper.c
cat >other.src <<'END'
#include <stdio.h>
#include "split.h"
static long own(long value) { return value + 9; }
int main(void) { return printf("%ld\n", drive(own, 100)) < 0; }
END
"$CC" -x c -c other.src -o other.obj
expect other.obj caller.c
second_program=('-Wl,--gc-sections' other.obj caller.o target.o)

prepare -fpie
exits 1 "$CC" "${second_program[@]}"
has 'undefined.*helper' err

with_plugin "$ARG-icp-cross-unit=off" caller.c
prints expected "${second_program[@]}"

train_units -ffunction-sections
with_plugin -ffunction-sections ./*.c
prints expected "${second_program[@]}"
