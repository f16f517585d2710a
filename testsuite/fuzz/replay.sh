# Each fuzz target takes its seeds, and the files in findings/ that once broke it.
# shellcheck shell=bash
shopt -s nullglob
"$TESTSUITE/fuzz/make-seeds" seeds
for source in "$TESTSUITE"/fuzz/*_fuzz.c; do
  name=$(basename "$source" _fuzz.c)
  cc -D_GNU_SOURCE -I"$TESTSUITE/.." -I"$TESTSUITE/../include" "$source" "$TESTSUITE/fuzz/replay.c" "$BUILD/libpgolens.a" -lm -o replay
  timeout 20 ./replay "seeds/$name"/* "$TESTSUITE/fuzz/findings/$name"/* >replayed
  has "^seeds/$name/" replayed
done
