# What release 0.1.0 trained or instrumented still serves.  Never record released/ again: it is that
# release's output with GCC 12.2 for x86-64, from -O2 -fPIC -fprofile-dir=. -S and one run.
# shellcheck shell=bash source=testsuite/training/common.bash
. "$TESTSUITE/training/common.bash"
[[ $("$CC" -dumpfullversion) = 12.2.0 && $("$CC" -dumpmachine) == x86_64-* ]] ||
  skip "only the GCC that wrote a profile reads it"
cp "$TESTSUITE"/training/released/* .
coin_was_tossed 10000 -fPIC

# runs_together INPUT...: they link, and give one program's profile, with its measurements.
runs_together() {
  rm ./*.gcda
  "$CC" -fprofile-generate "$@" -o prog
  ./prog
  pgolens summary . | has ' 2 units in 1 program'
  coin_was_tossed 10000 -fPIC
}
for unit in coin toss_main; do
  "$CC" -c $unit.s -o old-$unit.o
  "$CC" "${GENERATE[@]}" "$CONTEXTS" -fPIC -c $unit.c
  mv $unit.o new-$unit.o
done
for pair in old:new new:old; do
  main=${pair%:*}-toss_main.o library=${pair#*:}-coin.o
  runs_together "$main" "$library"
  "$CC" -shared -fprofile-generate "$library" -o libcoin.so
  runs_together "$main" "${WITH_COIN[@]}"
done
