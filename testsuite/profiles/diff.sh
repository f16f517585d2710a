# The overlap of two runs, and the function, branch and call that set them apart.
# shellcheck shell=bash disable=SC2119
# shellcheck source=testsuite/profiles/common.bash
. "$TESTSUITE/profiles/common.bash"
copy_program
build "${GENERATE[@]}"
run_into a 20000 9
run_into longer 200000 9
run_into b 20000 2
pgolens diff --json a a | holds '.overlap == 1 and .functions + .branches + .calls == []'
pgolens diff --json a longer | holds '.overlap > 0.999'
pgolens diff --json a b >ab
holds '.overlap > 0.5 and .overlap < 0.95 and (.overlap + ([.functions[].difference] | add) - 1 | fabs) < 1e-6' <ab
holds '.branches[0] | .file == "main.c" and .line == 18 and (.a - .b | fabs * 10 | round) == 7' <ab
holds '.calls[0] | .line == 20 and ([.target, .a, .b] | IN(["spin", 0.9, 0.2], ["flip", 0.1, 0.8]))' <ab
equal "$(pgolens diff --json b a | jq .overlap)" "$(jq .overlap ab)"
pgolens diff --json --top 1 --file ops.c a b | holds '[.functions[].function] == ["spin"] or [.functions[].function] == ["flip"]'
pgolens diff a b | has '(spin|flip) +main.c:20 +main'

mkdir renamed only-main only-ops
cp b/main.gcda 'renamed/#other#place#main.gcda'
cp b/ops.gcda 'renamed/#other#place#ops.gcda'
equal "$(pgolens diff --json a renamed)" "$(cat ab)"
cp a/main.gcda only-main
cp a/ops.gcda only-ops
pgolens diff --json only-main only-ops | holds '.overlap == 0 and .units == {both: 0, only_a: 1, only_b: 1}'

build -fprofile-generate
run_into stock 20000 9
pgolens diff --json a stock | holds '.overlap == 1'
truncate -s 40 stock/ops.gcda
exits 0 pgolens diff --json a stock
equal "$(grep -c 'stock/ops.gcda: left out' err)" 1
holds '.units.both == 1' <out
