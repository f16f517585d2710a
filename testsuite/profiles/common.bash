# What the tests of profiles share: a program of two units, built in the working directory.
# shellcheck shell=bash disable=SC2034
GENERATE=("$PLUGIN" -fprofile-generate)
USE=("$PLUGIN" -fprofile-use "$ARG-dump")
CACHE=.pgolens-cache-$GCC_MAJOR

copy_program() { cp "$TESTSUITE"/profiles/program/{main.c,ops.c,ops.h} "${1:-.}"; }

# build [FLAG...]: main.o, ops.o and prog.
build() {
  "$CC" -O2 -c main.c ops.c "$@"
  "$CC" -O2 main.o ops.o "$@" -o prog
}

# A trained program, here.
trained() {
  copy_program .
  build "${GENERATE[@]}" "$@"
  ./prog >trained
}

# run_into DIR [ARGUMENT...]: runs ./prog, with its profile going to DIR.
run_into() {
  GCOV_PREFIX=$1 GCOV_PREFIX_STRIP=$(pwd -P | tr -cd / | wc -c) ./prog "${@:2}" >/dev/null
}

# No cache is kept of a profile that was written within this tick of the file system's clock.
settle() { sleep 0.03; }

# The dump's lines that tell which counts the cutoffs came to.
cutoffs() { grep '^ cutoff ' "$1"; }

root_of() { sed -n 's/^ root "\(.*\)"$/\1/p' "$1"; }

# finds KIND PATTERN [DIR...]: `pgolens check` fails, and gives a problem of KIND whose file and
# cause, joined by ": ", match PATTERN.
finds() {
  local trees=("${@:3}")
  exits 1 pgolens check --json "${trees[@]:-.}"
  # shellcheck disable=SC2016
  holds --arg kind "$1" --arg pattern "$2" \
    'any(.problems[]; .kind == $kind and (.file + ": " + .cause | test($pattern)))' <out
}

# is_clean [DIR...]: no problem, and the build used the whole profile.
is_clean() {
  pgolens check --json "${@:-.}" | holds '.problems == [] and .used_share == 1'
}

# The flags that the last `finds` advised.
advised_flags() { jq -r 'first(.problems[].cause | capture("(compile with|or add) (?<f>-.*)").f)' out; }

# Runs a command that must obey file modes, which root does not.
unprivileged() {
  if [ "$(id -u)" != 0 ]; then
    "$@"
  else
    setpriv --bounding-set=-dac_override,-dac_read_search --inh-caps=-all "$@"
  fi
}

need_unprivileged() {
  mkdir -m 555 .probe
  unprivileged true || skip "root cannot give up its rights here"
  if unprivileged touch .probe/file 2>/dev/null; then skip "file modes have no effect here"; fi
  rmdir .probe
}

# on_faulty_disk PATH AFTER SIGNAL COMMAND...: see program/faulty_disk.c; signal 0 is a full disk.
on_faulty_disk() {
  local library=$PWD/../faulty_disk.so
  [ -f "$library" ] || cc -shared -fPIC "$TESTSUITE/profiles/program/faulty_disk.c" -o "$library"
  FAULTY_PATH=$1 FAULTY_AFTER=$2 FAULTY_SIGNAL=$3 LD_PRELOAD=$library "${@:4}"
}

# as_other_gcc FILE: makes a profile claim another major version of the same layout, if there is one.
as_other_gcc() {
  local digit=$((GCC_MAJOR == 13 ? 2 : 3))
  [ "$GCC_MAJOR" != 11 ] || digit=0
  printf %s "$digit" | dd of="$1" bs=1 seek=6 conv=notrunc status=none
}

# arcs FILE: its arc counters, as GCC's own tool prints them.
arcs() {
  "$(sibling gcov-dump)" -l "$1" |
    awk '/COUNTERS|FUNCTION/ { on = /COUNTERS arcs/; next } on { sub(/^.*: */, ""); print }'
}
