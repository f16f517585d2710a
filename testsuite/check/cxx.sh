# Inline functions, templates and thunks are not taken for stale ones.
# shellcheck shell=bash disable=SC2119
# shellcheck source=testsuite/profiles/common.bash
. "$TESTSUITE/profiles/common.bash"
use_case call-traps-cxx
train
optimise
is_clean
