# Writes sampled profiles by hand, in the layout of Debian's create_gcov.
# shellcheck shell=bash

word() {
  local value
  for value; do
    # shellcheck disable=SC2059
    printf "$(printf '\\x%02x' $((value & 255)) $((value >> 8 & 255)) $((value >> 16 & 255)) \
      $((value >> 24 & 255)))"
  done
}

# header FUNCTIONS NAME...: the file's start.  Later lines give these names.
header() {
  local name
  declare -gA NAMES=()
  word 0x67636461 0x3430372a 0 0xaa000000 0 $# 1 0
  for name in "${@:2}"; do
    NAMES[$name]=$((${#NAMES[@]} + 1))
    word $((${#name} / 4 + 1))
    printf '%s' "$name"
    head -c $((4 - ${#name} % 4)) /dev/zero
  done
  word 0xac000000 0 "$1"
}

# top NAME LINES INLINED: a function, to be followed by that many `line` and then `inlined`.
top() { word 0 0 "${NAMES[$1]}" "$2" "$3"; }

# inlined OFFSET NAME LINES INLINED.  An offset counts lines from that of the function's name.
inlined() { word $(($1 << 16)) "${NAMES[$2]}" "$3" "$4"; }

# line OFFSET SAMPLES [TARGET SAMPLES]...
line() {
  word $(($1 << 16)) $(($# / 2 - 1)) "$2" 0
  shift 2
  while [ $# -gt 0 ]; do
    word 7 "${NAMES[$1]}" 0 "$2" 0
    shift 2
  done
}

footer() { word 0xae000000 0 0; }

# build_from_samples [FLAG...]: builds ./prog from ./raw; it must print what a plain build does.
build_from_samples() {
  compile
  ./prog >plain
  pgolens convert raw >/dev/null
  compile "$PLUGIN" -fauto-profile -fchecking=2 "$ARG-dump" "$@"
  ./prog | cmp - plain
}
