# Aliases never clash where the objects themselves do not.
# shellcheck source=testsuite/calls/links.bash
. "$TESTSUITE/calls/links.bash"

# With no strong symbol, one object can be linked twice.
sed -i 's/^long step/__attribute__((weak)) &/; s/^operation \*table/static operation *volatile table/' target.c
sed -i 's/noclone/noclone, weak/' target.c
prepare -fpie
nm target.o | has ' W stride\.pgolens\.'
cp target.o twin.o
prints trained target.o twin.o caller.o main.o
calls_directly prog.bfd step stride

# One source, compiled twice from one profile with other public names.
cp "$TESTSUITE"/calls/split/target.c .
rm twin.o
prepare -fpie
with_plugin -Dstep=twin_step -Dpick=twin_pick -Dtable=twin_table target.c
mv target.o twin.o
with_plugin target.c
prints trained caller.o main.o twin.o target.o
calls_directly prog.bfd step stride
