# A packed profile serves a link-time build in another folder, with its calls across units.
# shellcheck shell=bash disable=SC2119 source=testsuite/pack/common.bash
. "$TESTSUITE/pack/common.bash"
trained
pgolens pack -o app.pgo .
mkdir out && cd out || exit
"$CC" -O2 -flto "${PACKED[@]}" ../main.c ../ops.c -o prog
./prog | cmp - ../trained
pgolens decisions --json --kind call . | holds 'any(.decisions[].targets[]; .name == "spin" and .promoted)'
