# A function that has changed is a problem, and one that has only moved is none.
# shellcheck shell=bash disable=SC2119
# shellcheck source=testsuite/profiles/common.bash
. "$TESTSUITE/profiles/common.bash"
trained
sed -i 's/return ~x;/while (x % 3) x = x * x + 1; return ~x;/' ops.c
echo 'int added(int x) { return x + 1; }' >>ops.c
build "${USE[@]}" "$ARG-stale=drop"
finds stale '^ops.c: .*control flow'
holds '[.problems[] | [.function, .line > 0]] | sort == [["added", true], ["flip", true]]' <out
holds '.used_share > 0.9 and .used_share < 1' <out

copy_program
sed -i '1i /* a new line */' ops.c
build "${USE[@]}" -w -Wno-coverage-mismatch
is_clean
pgolens check --json . | holds '.remarks == []'
