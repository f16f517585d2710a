# A site is listed once, for the code that was linked: that of a fat object, or that of the link.
# shellcheck shell=bash source=testsuite/cli/common.bash
. "$TESTSUITE/cli/common.bash"

cp "$TESTSUITE/report/program/tally.cc" .
"$CXX" -O2 "$PLUGIN" -fprofile-generate -c tally.cc
"$CXX" -fprofile-generate tally.o -o prog
./prog
use=("$CXX" -O2 "$PLUGIN" -fprofile-use "$ARG-dump" -flto -ffat-lto-objects)

# listed_from UNIT: the select and the call have one row each, and UNIT's dump gave the select.
listed_from() {
  pgolens decisions --json . >json
  equal "$(jq -c '[.decisions[] | select(.kind == "select" and .line == 27) | .unit]' json)" "[\"$1\"]"
  holds '.indirect_calls.sites == 1' <json
}

"${use[@]}" -c tally.cc
listed_from tally.cc
"${use[@]}" -flto=1 -flto-partition=max tally.o -o prog
listed_from ''
"${use[@]}" -flto-partition=one tally.o -o prog
listed_from ''
"${use[@]}" -c tally.cc
"$CXX" -fno-lto tally.o -o prog
listed_from tally.cc
