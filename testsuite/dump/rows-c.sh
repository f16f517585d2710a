# The dump's rows for C are GCC's own, at every level of optimisation.
# shellcheck shell=bash source=testsuite/plugin.bash
. "$TESTSUITE/plugin.bash"
use_program shapes.c
for flags in -O1 -O2 -O3 -Os -flto -fprofile-partial-training; do
  check_rows "$flags"
done
