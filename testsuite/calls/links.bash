# For tests that compile unit by unit, and link in several ways.

cp "$TESTSUITE"/calls/split/* .
DRIVER=$CC

# The linkers that this compiler can drive.  lld cannot read GCC's -flto objects.
LINKERS=(bfd)
if "$CC" -fuse-ld=gold -shared -x c /dev/null -o /dev/null 2>/dev/null; then LINKERS+=(gold); fi

# For linking objects that have -flto.
LINK=(-O2 -flto -fchecking=2 "$PLUGIN")

# train_units FLAG...: trains all sources here as one program.
train_units() {
  rm -f ./*.gcda ./*.o
  "$DRIVER" -O2 "$PLUGIN" -fprofile-generate "$@" -c ./*.c*
  "$DRIVER" -O2 -fprofile-generate "$@" ./*.o -o prog
  ./prog >trained
}

# with_plugin, without_plugin ARGUMENT...: compile with the profile.
with_plugin() { without_plugin "$PLUGIN" "$ARG-dump" -fchecking=2 "$@"; }
without_plugin() { "$DRIVER" -O2 -fprofile-use -Wno-coverage-mismatch -Wno-missing-profile -c "$@"; }

# promotes COUNT: the caller's unit has that many guards.
promotes() {
  pgolens decisions --json --kind call . |
    holds "[.decisions[].targets[] | select(.promoted)] | length == $1"
}

# prepare FLAG...: trains the three units, and compiles them with -flto; caller.o has two guards.
prepare() {
  train_units "$@"
  with_plugin -flto "$@" ./*.c
  promotes 2
}

# prints FILE ARGUMENT...: with every linker, the link is silent and the program prints FILE.
prints() {
  for linker in "${LINKERS[@]}"; do
    "$DRIVER" -fuse-ld="$linker" -Wl,--fatal-warnings "${@:2}" -o "prog.$linker"
    "./prog.$linker" | cmp - "$1"
  done
}

# expect SOURCE...: writes what they print when built plainly to ./expected.
expect() {
  "$DRIVER" "$@" -o plain
  ./plain >expected
}

# has_both_inlined FILE: `drive` has the constants of both targets.
has_both_inlined() {
  instructions drive "$1" | has 0x1111
  instructions drive "$1" | has 0x2222
}

dynamic_symbols() { nm -D "$1" | cut -c 18- | sort; }
