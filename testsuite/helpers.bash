# What every black-box test may use.  It runs in an empty folder, and fails with its first command
# that fails.
# shellcheck shell=bash disable=SC2034
set -Eeuo pipefail
shopt -s inherit_errexit
# Bash drops the status of a $(...) or <(...) among a command's arguments.  So each failure is also
# written to the file $FAILURES, and testsuite/run passes no test that wrote one.
note_failure() { echo "$*" | tee -a "$FAILURES" >&2; }
trap 'note_failure "failed at line $LINENO: $BASH_COMMAND"' ERR
export LC_ALL=C
# The flags that built pgolens are not for the examples' own builds.
unset MAKEFLAGS MFLAGS MAKELEVEL CFLAGS CXXFLAGS CPPFLAGS LDFLAGS

sibling() { echo "$TARGET_GCC" | sed -E "s|gcc([^/]*)\$|$1\\1|"; }
CC=$TARGET_GCC
CXX=$(sibling g++)
GCC_MAJOR=$("$CC" -dumpversion | cut -d . -f 1)
PLUGIN=-fplugin=$BUILD/pgolens.so
ARG=-fplugin-arg-pgolens
PATH=$BUILD:$PATH

fail() {
  note_failure "$*"
  exit 1
}

skip() {
  echo "$*"
  exit 77
}

# has PATTERN [FILE...], lacks PATTERN [FILE...]: extended regular expressions; stdin without FILE.
has() {
  local text
  text=$(cat "${@:2}")
  grep -Eq -- "$1" <<<"$text" || fail "no match for '$1' in: $(head -n 20 <<<"$text")"
}

# A file may be empty, but an empty stdin means that the test looked in the wrong place.
lacks() {
  local text status=0
  text=$(cat "${@:2}")
  [ $# -gt 1 ] || [ -n "$text" ] || fail "no text in which to look for '$1'"
  grep -E -- "$1" <<<"$text" || status=$?
  [ "$status" = 1 ] || fail "unexpected match for '$1'"
}

# count_of PATTERN [FILE]: how many lines match.  Unlike `grep -c`, it does not fail on none.
count_of() { grep -Ec -- "$@" || [ $? = 1 ]; }

equal() { [ "$1" = "$2" ] || fail "expected '$2', got '$1'"; }
at_most() { [ "$1" -le "$2" ] || fail "expected at most $2, got '$1'"; }

# exits STATUS COMMAND...: runs it with its output in ./out and ./err.
exits() {
  local status=0
  "${@:2}" >out 2>err || status=$?
  [ "$status" = "$1" ] || fail "'${*:2}' gave $status, not $1: $(cat err)"
}

# holds FILTER: the JSON on stdin satisfies the jq filter.
holds() {
  local json
  json=$(cat)
  [ -n "$json" ] || fail "no JSON of which '${*: -1}' could be true"
  jq -e "$@" <<<"$json" >/dev/null || fail "'${*: -1}' is not true of: $(jq -c . <<<"$json" | head -c 3000)"
}

# The next four build ./prog from SOURCES, by default the test's own file.
SOURCES=("$SOURCE")

# use_case NAME: copies testsuite/cases/NAME here, as the program to build.
use_case() {
  cp "$TESTSUITE/cases/$1"/* "$TESTSUITE/cases/check.h" .
  SOURCES=(*.c*)
  if [ -f flags ]; then read -ra CASE_FLAGS <flags; fi
}
CASE_FLAGS=()

compile() {
  local compiler=$CC
  [[ ${SOURCES[0]} != *.cc ]] || compiler=$CXX
  "$compiler" -O2 "${SOURCES[@]}" "$@" "${CASE_FLAGS[@]}" -o prog
}

# train [FLAG...]: builds with instrumentation, and keeps what `prog train` prints in ./trained.
train() {
  compile "$PLUGIN" -fprofile-generate "$@"
  ./prog train >trained
}

# optimise [FLAG...]: builds with the profile and a dump; `prog train` must print the same again.
optimise() {
  compile "$PLUGIN" -fprofile-use -fchecking=2 "$ARG-dump" "$@"
  ./prog train | cmp - trained
}

# frame FUNCTION: the bytes of its stack frame, after a compile with -fstack-usage.
frame() { awk -v name=":$1" 'substr($1, length($1) - length(name) + 1) == name { print $2 }' ./*.su; }

# instructions FUNCTION [FILE]: its final code, with that of its clones and its cold part.
instructions() {
  objdump -dC --no-show-raw-insn "${2:-prog}" |
    awk -v name="$1" '/^[0-9a-f]+ </ { on = $0 ~ "<" name "[>.(]"; found += on; next } on
      END { if (!found) { print "no function " name >"/dev/stderr"; exit 1 } }'
}
