# A sound tree passes at each step, and wherever it is put.
# shellcheck shell=bash disable=SC2119
# shellcheck source=testsuite/profiles/common.bash
. "$TESTSUITE/profiles/common.bash"
trained
pgolens check --json . | holds '.problems == [] and .profiles == 2 and .used_share == null'
echo 'int table[] = {1};' >data.c
"$CC" -O2 -c data.c "${USE[@]}"
build "${USE[@]}"
is_clean
pgolens check . | has 'The build used 100%'

cp -a . ../copy
is_clean ../copy
mv ../copy '../déjà <script> vu'
sed -i 's/$/\r/' ../déjà*/*.pgolens
is_clean ../déjà*
