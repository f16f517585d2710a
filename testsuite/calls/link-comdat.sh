# An inline function is a target, whichever unit's copy the linker keeps.
# shellcheck source=testsuite/calls/links.bash
. "$TESTSUITE/calls/links.bash"

DRIVER=$CXX
rm target.c
mv caller.c caller.cc
mv main.c main.cc
sed -i 's/^operation step;/inline long step(long value) { return value * 3 + 1; }/' split.h
echo 'operation *first();' >>split.h
printf '#include "split.h"\noperation *first() { return step; }\n' >first.cc
printf '#include "split.h"\noperation *pick(int which) { return which ? first() : step; }\n' >second.cc
train_units
with_plugin -flto ./*.cc
promotes 1
prints trained "${LINK[@]}" caller.o main.o first.o second.o
instructions drive prog.bfd | has 'cmp'
without_plugin first.cc
prints trained "${LINK[@]}" caller.o main.o first.o second.o
prints trained "${LINK[@]}" caller.o main.o second.o first.o
