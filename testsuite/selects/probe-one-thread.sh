# The probe's miss rates, in a short run and in one long enough to be sampled.
# shellcheck shell=bash source=testsuite/selects/probe.bash
. "$TESTSUITE/selects/probe.bash"
"$CC" -O2 -c streams.c "$PLUGIN" -fprofile-generate
"$CC" -O2 main.c streams.o -fprofile-generate -pthread -o prog
for length in 100000 5000000; do
  rm -f streams.gcda
  ./prog 1 $length
  check_miss_rates -fno-lto
done
