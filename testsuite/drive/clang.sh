# A build that used Clang is refused, whatever Clang was called.
# shellcheck shell=bash disable=SC2016 source=testsuite/drive/common.bash
. "$TESTSUITE/drive/common.bash"
clang=$(compgen -c clang | grep -E '^clang(-[0-9]+)?$' | sort | sed -n 1p) || skip "there is no Clang"
project make
ln -s "$(command -v "$clang")" cc
exits 2 pgolens train -- sh -c "make CC=./cc && $WORK"
has 'used Clang .*CC=gcc' err
exits 0 pgolens train -- sh -c "make -B && ./cc -c run.c -o spare.o && $WORK"
has 'warning: Clang ran 1 time' err
