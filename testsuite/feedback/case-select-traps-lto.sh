# cases/select-traps with -O3 and -flto.
# shellcheck shell=bash source=testsuite/plugin.bash
. "$TESTSUITE/plugin.bash"
run_case select-traps -O3 -flto
