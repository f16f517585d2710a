# ccache neither serves nor keeps an object of another phase, however it is called.
# shellcheck shell=bash disable=SC2016 source=testsuite/drive/common.bash
. "$TESTSUITE/drive/common.bash"
use_ccache
export CCACHE_SLOPPINESS=include_file_ctime,include_file_mtime
project make
mkdir bin
ln -s "$(command -v ccache)" bin/gcc
CCACHE_COMPILER=$(command -v "$CC")
export CCACHE_COMPILER
for compiler in "ccache $CCACHE_COMPILER" "$PWD/bin/gcc"; do
  make -B CC="$compiler"
  mv calc plain
  exits 0 pgolens train -- sh -c 'make -B CC="$0" && '"$WORK" "$compiler"
  has 'trained 3 units' out
  exits 0 pgolens build -- make -B CC="$compiler"
  used_whole .
  ccache --zero-stats
  make -B CC="$compiler"
  equal "$(ccache_hits)" 3
  cmp calc plain
done
