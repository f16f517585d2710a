# One long loop earns a remark, and a balanced run does not.
# shellcheck shell=bash disable=SC2119
# shellcheck source=testsuite/profiles/common.bash
. "$TESTSUITE/profiles/common.bash"
trained
pgolens check --json . | holds '.remarks == []'
rm ./*.gcda ops.c
use_case skewed
sed -i 's/1200000000/120000000/; s/return finish(.*/return 0;/' main.c
train
pgolens check --json . | holds '.problems == [] and [.remarks[] | .kind, .function] == ["dominant-loop", "huge"]'
pgolens check . | has 'one loop dominates'
