# Changed functions come by falling share, each with its true cause, until its cure is taken.
# shellcheck shell=bash disable=SC2119
# shellcheck source=testsuite/profiles/common.bash
. "$TESTSUITE/profiles/common.bash"
retrain() {
  rm ./*.gcda
  build "${GENERATE[@]}" "$@" && ./prog
  build "${USE[@]}" "$@"
  is_clean
}
trained
sed -i '1i /* a new line */' ops.c
build "${USE[@]}"
pgolens check --json . | holds '.problems + .remarks == [] and .shares == {exact: 1, inferred: 0, lost: 0}'

sed -i 's/return ~x;/if (x == 5) return churn(x, 3); return ~x;/; s/x += x \/ 10 + 3;/if (x) x += x \/ 10 + 3; else flip(x);/' ops.c
echo 'int added(int x) { return x + 1; }' >>ops.c
build "${USE[@]}"
finds stale '^ops.c: .*control flow.*inferred; the source was edited: train again'
holds '[.problems[] | [.function, .line > 0]] == [["flip", true], ["churn", true], ["added", true]]' <out
holds '.used_share == 1 and .shares.inferred > 0 and .shares.lost == 0
  and (.totals.problems.stale.share - .shares.inferred | fabs < 1e-9)' <out
inferred=$(jq .shares.inferred out)
pgolens check --min-used 100 . | has 'used 100% .*% exact, .*% inferred, 0% lost'

build "${USE[@]}" "$ARG-stale=drop"
finds stale '^ops.c: .*control flow.*lost'
holds ".shares.inferred == 0 and (.shares.lost - $inferred | fabs < 1e-9) and .used_share < 1" <out
exits 1 pgolens check --min-used 100 .
exits 0 pgolens check --min-used 80 .
retrain

# A renamed function keeps its counts, and one that is gone loses them.
sed -i 's/rare_way/seldom/' main.c
build "${USE[@]}"
pgolens check --json --min-used 100 . | holds '.used_share == 1'
sed -i '/^__attribute__((noipa)) static unsigned seldom/,/^}/d; s/seldom(x)/spin(x)/' main.c
echo 'unsigned spin(unsigned);' >>ops.h
build "${USE[@]}"
finds stale '^main.c: .*is gone'
holds 'any(.problems[]; .function == "rare_way" and .share > 0) and .shares.lost > 0' <out

copy_program
echo '#define START(x)' >>ops.h
sed -i 's/return ~x;/START(x) return ~x;/' ops.c
retrain
sed -i 's/define START(x)/& if (x == 5) return churn(x, 3);/' ops.h
build "${USE[@]}"
finds stale '^ops.c: .*a header or a macro has changed'

sed -i '/define START/d' ops.h
sed -i '1a #ifdef CAREFUL\n#define START(x) if (x == 5) return churn(x, 3);\n#else\n#define START(x)\n#endif' ops.c
retrain
build "${USE[@]}" -O3 -DCAREFUL
finds flags '^ops.c: .*trained with.* -O2 and built with.* -O3.*the same flags|only this build had.*-O3'
holds 'all(.problems[]; .kind == "flags" and (.cause | test("-DCAREFUL")))' <out
retrain -O3 -DCAREFUL
