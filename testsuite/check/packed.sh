# The dumps lead to a packed profile, whose units are judged as those of a tree are.
# shellcheck shell=bash disable=SC2119
# shellcheck source=testsuite/profiles/common.bash
. "$TESTSUITE/profiles/common.bash"
mkdir old new
(cd old && trained)
pgolens pack -o app.pgo old >/dev/null
pgolens check --json app.pgo | holds '.problems == [] and .profiles == 2 and .used_share == null'

cd new || exit
copy_program
packed=("${USE[@]}" "$ARG-profile=../app.pgo")
build "${USE[@]}" -w
finds no-profile '^ops.c: .*name the packed profile .*-fplugin-arg-pgolens-profile' . ../app.pgo
build "${packed[@]}"
is_clean
is_clean . ../app.pgo
# A second object of one source shares its unit.
"$CC" -O2 -fPIC -c ops.c -o twin.o "${packed[@]}"
pgolens check --json . | holds '.problems == [] and .used_share == 1 and .profiles == 2 and .dumps == 3'
pgolens check --json --exclude 'twin.*' . | holds '.problems == [] and .profiles == 2 and .dumps == 2'
rm twin.*

mv ../app.pgo ../moved.pgo
finds unreadable 'app.pgo: .*name the packed profile'
exits 1 pgolens check --min-used 0 .
is_clean . ../moved.pgo
mv ../moved.pgo ../app.pgo

# A function that moved to a new file keeps its counts there.
sed -n '1p; /^unsigned churn/,$p' ops.c >churn.c
sed -i '/^unsigned churn/,$d' ops.c
"$CC" -O2 -c ops.c churn.c "${packed[@]}"
finds no-profile '^churn.c: .*app.pgo has no unit for this source'
holds '.used_share == 1 and (.problems | length) == 1' <out

rm main.o main.*pgolens
finds unused 'app.pgo/main.c.gcda: .*--exclude'
holds '.used_share < 0.5' <out
exits 1 pgolens check --json --exclude main.c --exclude churn.c .
holds '[.problems[].function] == ["churn"]' <out
