# cases/same-name-statics, by default and under each force=.
# shellcheck shell=bash source=testsuite/plugin.bash
. "$TESTSUITE/plugin.bash"
run_case same-name-statics
