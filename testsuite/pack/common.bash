# What the tests of packed profiles share.
# shellcheck shell=bash disable=SC2034
# shellcheck source=testsuite/profiles/common.bash
. "$TESTSUITE/profiles/common.bash"
PACKED=("${USE[@]}" "$ARG-profile=$PWD/app.pgo" -Werror -fchecking=2)

# code FILE: its instructions and sections, without the numbers in our own symbols.
code() { objdump -d --no-show-raw-insn "$1" | sed -E '1,3d; s/pgolens[.0-9]*/pgolens/g'; }

# member DUMP: the unit of the packed profile that this compile took, or nothing.
member() { sed -n 's|^ profile ".*/app\.pgo/\(.*\)\.gcda".*|\1|p' "$1"; }

# entries FUNCTION DUMP: how often it was called.
entries() {
  awk -v name="$1" '/^;; / { on = $3 == name } on && /^ Basic block +0 /' "$2" |
    sed 's/.* cnt: \([0-9]*\) .*/\1/'
}
