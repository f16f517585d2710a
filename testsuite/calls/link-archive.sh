# A guard neither pulls a member out of an archive, nor keeps one from being pulled.
# shellcheck source=testsuite/calls/links.bash
. "$TESTSUITE/calls/links.bash"

cat >>caller.c <<'END'
#ifdef ALSO_DIRECT
long once(long value) { return step(value); }
#endif
END
prepare -fpie
cat >other.src <<'END'
#include <stdio.h>
#include "split.h"
long once(long);
static long own(long value) { return value + 9; }
int main(void) { return printf("%ld\n", START + drive(own, 100)) < 0; }
END
"$CC" -O2 -c target.c
ar rcs libtarget.a target.o

"$CC" -DSTART=0 -x c -c other.src -o other.obj
expect other.obj caller.c
prints expected "${LINK[@]}" other.obj caller.o libtarget.a
nm prog.bfd | lacks ' T (step|pick)$'

"$CC" '-DSTART=once(2)' -x c -c other.src -o other.obj
with_plugin -flto -DALSO_DIRECT caller.c
expect -DALSO_DIRECT other.obj caller.c target.c
prints expected "${LINK[@]}" other.obj caller.o libtarget.a
