# The target's unit is built from a training in which other functions were called.
# shellcheck source=testsuite/calls/links.bash
. "$TESTSUITE/calls/links.bash"

prepare -fpie
mv caller.o caller.kept
cp main.c main.kept
sed -i 's/pick(0)/pick(1)/' main.c
train_units
mv main.kept main.c
with_plugin target.c main.c
nm target.o | lacks 'step\.pgolens'
mv caller.kept caller.o
expect ./*.c
prints expected ./*.o
