# Five even targets in another unit are promoted when they come in turn, and not at random.
# shellcheck source=testsuite/calls/links.bash
. "$TESTSUITE/calls/links.bash"

{
  for i in 0 1 2 3 4; do echo "static long f$i(long value) { return value * 3 + $i; }"; done
  echo 'long (*table[])(long) = {f0, f1, f2, f3, f4};'
} >target.c
cat >main.c <<'END'
#include <stdio.h>
#include <stdlib.h>
#include "split.h"
extern operation *table[];
int main(void)
{
    long sum = 0;
    for (int i = 0; i < 100000; i++)
        sum += drive(table[PICK % 5], 1);
    return printf("%ld\n", sum) < 0;
}
END
train_units -DPICK=i
with_plugin -flto "$ARG-icp-targets=5" -DPICK=i ./*.c
promotes 5
prints trained "${LINK[@]}" ./*.o

rm ./*.pgolens
train_units '-DPICK=rand()'
with_plugin -flto "$ARG-icp-targets=5" '-DPICK=rand()' ./*.c
has 'guards would cost more than they save' caller.c.pgolens
promotes 0
