# An LTO object still brings its plan to the link, in each version.  Never record these again.
# They are version-1/program.c, compiled with -O2 -flto -fprofile-use, `dump` and `force=select`.
# shellcheck shell=bash
[ "$("$CC" -dumpfullversion) $("$CC" -dumpmachine)" = '12.2.0 x86_64-linux-gnu' ] ||
  skip 'only the GCC that wrote an LTO object reads it'
for object in "$TESTSUITE"/stored/plan/version-*.lto; do
  rm -f ./*.pgolens
  cp "$object" program.o
  "$CC" -O2 -flto "$PLUGIN" program.o -o prog 2>messages
  equal "$(<messages)" ''
  equal "$(./prog)" 215660758
  pgolens decisions --json . | holds '[.decisions[] | "\(.action): \(.reason)"] |
    contains(["select: forced", "promoted: inlined", "aligned: it has code within inline-cutoff"])'
done
