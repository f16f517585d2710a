# Programs in which a probe, a select and a kept branch hid from GCC that a variable was set.
# shellcheck shell=bash
[ "$GCC_MAJOR" = 12 ] || skip "the false warnings were GCC 12's"
for program in 53 105 168; do
  "$TESTSUITE/differential/run" generated "$program" | has ' 0 failed'
done
