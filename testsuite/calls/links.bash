# For tests that compile unit by unit, and link in several ways.

cp "$TESTSUITE"/calls/split/* .
DRIVER=$CC

# The linkers that this compiler can drive.
LINKERS=(bfd)
for linker in gold lld; do
  if "$CC" -fuse-ld=$linker -shared -x c /dev/null -o /dev/null 2>/dev/null; then
    LINKERS+=("$linker")
  fi
done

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

# prepare FLAG...: trains and compiles the three units; caller.o then names both targets.
prepare() {
  train_units "$@"
  with_plugin "$@" ./*.c
  nm caller.o | has ' W step\.pgolens\.'
  nm caller.o | has ' W stride\.pgolens\.'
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

# calls_directly FILE FUNCTION...: `drive` has a direct call to each.
calls_directly() {
  for target in "${@:2}"; do
    instructions drive "$1" | has "(call|bl)\s+[0-9a-f]+ <${target}[>.(]"
  done
}

dynamic_symbols() { nm -D "$1" | cut -c 18- | sort; }
