# An -flto object links without the plugin, with plain objects, and with a changed or dead target.
# shellcheck source=testsuite/calls/links.bash
. "$TESTSUITE/calls/links.bash"

LINKERS=(bfd)
train_units -flto
with_plugin -flto ./*.c
prints trained -O2 -flto ./*.o
for lto in caller target; do
  with_plugin ./*.c
  with_plugin -flto $lto.c
  prints trained -O2 -flto "$PLUGIN" ./*.o
done

with_plugin -flto ./*.c
sed -i '/^operation step;/d' split.h
sed -i 's/^long step(long value)/long step(long value, double unused)/; s/{step,/{(operation *)step,/' target.c
with_plugin -flto target.c
prints trained -O2 -flto -fchecking=2 "$PLUGIN" ./*.o

sed -i 's/^static long stride.*/long missing(long);\n&/; s/value \* 5/missing(value)/' target.c
sed -i 's/pick(.)/labs/g; 1i #include <stdlib.h>' main.c
with_plugin -flto target.c main.c
expect main.c caller.c
prints expected -O2 -flto "$PLUGIN" ./*.o
