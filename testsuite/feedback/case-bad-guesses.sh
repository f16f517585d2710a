# cases/bad-guesses, by default and under each force=.
# shellcheck shell=bash source=testsuite/plugin.bash
. "$TESTSUITE/plugin.bash"
run_case bad-guesses
