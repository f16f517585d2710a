# The same in a library that a program built without the plugin loads.
# shellcheck shell=bash source=testsuite/selects/probe.bash
. "$TESTSUITE/selects/probe.bash"
"$CC" -O2 -DLOAD main.c -pthread -ldl -o prog
for threads in 1 8; do
  rm -f streams.gcda
  "$CC" -O2 -fPIC -c streams.c "$PLUGIN" -fprofile-generate -fprofile-update=atomic
  "$CC" -shared streams.o -fprofile-generate -o streams.so
  ./prog $threads 200000
  check_miss_rates -fPIC
done
