# What the tests of selects share.
# shellcheck shell=bash

[[ $("$CC" -dumpmachine) == x86_64-* ]] || skip "these tests read x86-64 instructions"

# actions FUNCTION [KIND]: the distinct actions taken at its hammocks, on one line.
actions() {
  pgolens decisions --json --top 100000 . | jq -r --arg name "$1" --arg kind "${2:-select}" '
    [.decisions[] | select(.kind == $kind and .action != "left" and (.function | startswith($name)))
     | .action + (if .undone then "-undone" else "" end)] | unique | join(" ")'
}

# jumps FUNCTION: how many conditional jumps it has.
jumps() { instructions "$1" | count_of '\sj[^m]'; }

# is_select FUNCTION JUMPS: it was converted, and keeps at most JUMPS conditional jumps.
is_select() {
  equal "$1: $(actions "$1")" "$1: select"
  local count
  count=$(jumps "$1")
  [ "$count" -le "$2" ] || fail "$1 has too many jumps: $(instructions "$1")"
}

is_branch() {
  equal "$1: $(actions "$1")" "$1: branch"
  instructions "$1" | lacks 'cmov|andn[ps]'
}

# shellcheck disable=SC2016
# refused FUNCTION PATTERN: a hammock of it was left for that reason, and none was converted.
refused() {
  equal "$1: $(actions "$1")" "$1: "
  pgolens decisions --json --kind select --function "$1" . |
    holds --arg why "$2" 'any(.decisions[]; .reason | test($why))'
}

# One copy of each loop, so that jumps can be counted.
# shellcheck disable=SC2034
ROLLED=(-fno-unroll-loops -fno-peel-loops -fno-tree-vectorize)
