# libtool compiles each file twice, and drops flags from the link, where LTO needs them.
# shellcheck shell=bash disable=SC2016 source=testsuite/drive/common.bash
. "$TESTSUITE/drive/common.bash"
need libtoolize libtool
project autotools
autoreconf -i
exits 0 pgolens train -- sh -c "./configure CFLAGS='-O2 -flto' && make && $WORK"
has '^pgolens trained 3 units of the 5 compiled' out
lacks 'Nothing ran' out
lacks 'pgolens-|gcov|fprofile-(generate|use)' Makefile libtool config.status
nothing_left
exits 0 pgolens build -- sh -c 'make clean && make'
used_whole .
calculates ./calc
