# cases/call-traps, by default and under each force=.
# shellcheck shell=bash source=testsuite/plugin/common.bash
. "$TESTSUITE/plugin/common.bash"
run_case call-traps
