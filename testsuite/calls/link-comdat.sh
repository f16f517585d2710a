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
with_plugin ./*.cc
nm caller.o | has ' W _Z4stepl\.pgolens\.'
prints trained caller.o main.o first.o second.o
for linker in "${LINKERS[@]}"; do calls_directly "prog.$linker" step; done
prints trained caller.o main.o second.o first.o
without_plugin first.cc
prints trained caller.o main.o first.o second.o
prints trained caller.o main.o second.o first.o

# An ordinary definition of the same name wins over the inline ones, and both have aliases.
printf 'long step(long value) { return value * 3 + 1; }\n' >first.cc
echo 'long (*first())(long) { return step; }' >>first.cc
with_plugin first.cc
nm first.o | has ' T _Z4stepl\.pgolens\.'
prints trained caller.o main.o second.o first.o
