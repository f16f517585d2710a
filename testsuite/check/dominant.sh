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
hot=$(pgolens check --json . | jq -r '.remarks[0].cause | capture("compile with (?<flag>.*)").flag')
optimise
pgolens check --json . | holds '[.remarks[].kind] == ["dominant-loop"]'
optimise "$hot"
pgolens check --json . | holds '.remarks == []'
at_most "$(sed -n 's/^ threshold \([0-9]*\) in force.*/\1/p' ./*.pgolens)" 100000
