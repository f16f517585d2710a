# A Make project in two commands, again in a second checkout, and then without us.
# shellcheck shell=bash disable=SC2016 source=testsuite/drive/common.bash
. "$TESTSUITE/drive/common.bash"
project make one
cd one || exit
exits 0 pgolens train -- sh -c "make && $WORK"
has '^pgolens trained 3 units of the 3 compiled, and wrote default.pgo' out
has '^Next.* pgolens build -- ' out
nothing_left
exits 0 pgolens build -- sh -c 'make clean && make'
has '^pgolens optimised 3 units with default.pgo' out
used_whole .
calculates ./calc

project make ../two
cd ../two || exit
exits 0 pgolens build -p ../one/default.pgo -- make -j2
used_whole .
cmp calc ../one/calc

# The objects that were up to date still count as used.
rm main.o
exits 0 pgolens build -p ../one/default.pgo -- make
has '^pgolens optimised 1 unit ' out
used_whole .

exits 0 pgolens build -p ../one/default.pgo --arg icp=off --arg hot=98 -- make -B
has 'cutoff "hot" 98%' run.c.pgolens

make -B
mv calc after
project make ../three
make -C ../three
cmp after ../three/calc
