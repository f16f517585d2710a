# Recorded profiles of cases/threads are racy; one with atomic counters is not.
# shellcheck shell=bash disable=SC2034,SC2119
# shellcheck source=testsuite/profiles/common.bash
. "$TESTSUITE/profiles/common.bash"
finds racy 'threads.*-fprofile-update=atomic' "$TESTSUITE/profiles/recorded/racy"
holds '.problems[0].function | IN("step", "stir", "work")' <out
finds racy 'threads.*-fprofile-update=atomic' "$TESTSUITE/profiles/recorded/racy-stock"
pgolens summary --json "$TESTSUITE/profiles/recorded/racy" |
  holds 'all(.functions[]; .share >= 0 and .share <= 1)'

use_case threads
CASE_FLAGS=(-pthread -fprofile-update=atomic)
train
optimise
is_clean
