# A Meson project, with LTO.
# shellcheck shell=bash disable=SC2016 source=testsuite/drive/common.bash
. "$TESTSUITE/drive/common.bash"
need meson meson
project meson
exits 0 pgolens train -- sh -c "meson setup -Db_lto=true build && cd build && ninja && $WORK"
has '^pgolens trained 3 units of the 3 compiled' out
exits 0 pgolens build -- sh -c 'ninja -C build clean && ninja -C build'
used_whole build
calculates build/calc
ninja -C build clean
ninja -C build
calculates build/calc
nothing_left
