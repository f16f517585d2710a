# What the tests of the plugin's core share.
# shellcheck shell=bash

# use_program FILE: copies a source from programs/ here, as the program to build.
use_program() {
  cp "$TESTSUITE/programs/$1" .
  SOURCES=("$1")
}

# section FUNCTION: its part of the dump, which a link's dump does not have.
section() { cat ./*.pgolens | awk -v name="$1" '/^;; / { on = $3 == name } on'; }

# rows FILE: each block's row behind its function's symbol, as far as the count, in one spelling.
rows() {
  sed -nE 's/^;; Function .*\(([^ ,()]+)(, funcdef_no.*|\) at .*)/\1/p
    /^ Basic block .* guessed freq/ { s/cummulative/cumulative/g; s/ at .*//; p }' "$1" |
    awk '/^ / { print symbol $0; next } { symbol = $0 }'
}

# same_rows DUMP GCC_DUMP: each function that ran has GCC's rows, in GCC's order.
same_rows() {
  rows "$1" >ours
  rows "$2" | sed 's/cnt: 10/cnt: /' >all-of-gcc
  awk 'NR == FNR { if ($NF > 0) ran[$1]; next } $1 in ran' all-of-gcc all-of-gcc | diff - ours
}

# check_rows FLAG...: trains and rebuilds with these flags, and compares the rows with GCC's.
check_rows() {
  rm -f ./*.gcda ./*.pgolens ./*.profile
  train "$@"
  optimise "$@" -fdump-ipa-profile-details
  section main | has '^ Basic block +0 guessed freq: +1\.000 .* feedback freq: +1\.000 .* cnt: 1 at '
  # GCC 11 has no rows of its own.
  if [ "$GCC_MAJOR" != 11 ]; then
    gcc_dump=$(echo ./*i.profile)
    same_rows "${gcc_dump%.*.profile}.pgolens" "$gcc_dump"
  fi
}

# run_case NAME [FLAG...]: one of testsuite/cases prints what it prints without the plugin, by
# default and with each form forced.
run_case() {
  use_case "$1"
  compile
  ./prog run >expected
  train "${@:2}"
  for force in '' select branch calls; do
    optimise "${@:2}" ${force:+"$ARG-force=$force"}
    ./prog run | cmp - expected
  done
}

# section_of FUNCTION OBJECT: the section that holds its code.
section_of() { objdump -t "$2" | awk -v name="$1" '$NF == name { print $(NF - 2) }'; }

# tossed TIMES: in the dumps, the branch of programs/coin.c ran that often and was found to be random.
tossed() {
  lacks '^ note ' ./*.pgolens
  section toss | has " cnt: $1 at .*coin.c:8$"
  pgolens decisions --json --kind select --function toss . |
    holds '.decisions | length > 0 and all(.miss_rate > 0.45 and (.reason | test("measured") | not))'
}

# check_hints FLAG...: misexpect warns once at each line marked as wrong, and nowhere else.
check_hints() {
  rm -f ./*.gcda
  train "$@"
  exits 0 compile "$PLUGIN" -fprofile-use -fchecking=2 "$ARG-misexpect" "$@"
  diff <(grep -n '/\* wrong \*/' "$SOURCE" | cut -d : -f 1) \
    <(sed -nE 's/.*:([0-9]+):[0-9]+: warning: .*/\1/p' err)
}
