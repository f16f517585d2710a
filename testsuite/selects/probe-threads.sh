# Eight threads do not disturb each other's predictor, with or without atomic counters.
# shellcheck shell=bash source=testsuite/selects/probe.bash
. "$TESTSUITE/selects/probe.bash"
for update in atomic single; do
  rm -f streams.gcda
  "$CC" -O2 -c streams.c "$PLUGIN" -fprofile-generate -fprofile-update=$update
  "$CC" -O2 main.c streams.o -fprofile-generate -pthread -o prog
  ./prog 8 200000
  check_miss_rates -fprofile-correction
done
