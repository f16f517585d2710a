# Trees may differ in their files, and in whether the plugin trained them.
# shellcheck shell=bash disable=SC2119
# shellcheck source=testsuite/profiles/common.bash
. "$TESTSUITE/profiles/common.bash"
copy_program
build -fprofile-generate
run_into stock
build "${GENERATE[@]}"
run_into 'with: plugin'
run_into part
rm part/ops.gcda
mkdir -p part/deep/er
cp stock/ops.gcda part/deep/er/extra.gcda

pgolens merge --json -o new/out stock 'with: plugin' 'with: plugin:2' part |
  holds '. == {inputs: 4, files_read: 8, files_written: 3, left_out: []}'
arcs new/out/main.gcda | has 100000
equal "$(arcs new/out/deep/er/extra.gcda)" "$(arcs stock/ops.gcda)"
pgolens summary --json --function spin new/out | holds 'any(.functions[]; .calls == 72000)'
run_into new/out 2>err
[ ! -s err ]
cp new/out/*.gcda .
build -fprofile-use -Werror

truncate -s 50 part/main.gcda
exits 0 pgolens merge --json -o rest stock part
has 'part/main.gcda: left out: .*truncated' err
holds '.left_out == ["part/main.gcda"]' <out
equal "$(arcs rest/main.gcda)" "$(arcs stock/main.gcda)"
