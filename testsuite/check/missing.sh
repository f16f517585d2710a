# A unit with no profile is found, with dumps or without.
# shellcheck shell=bash disable=SC2119
# shellcheck source=testsuite/profiles/common.bash
. "$TESTSUITE/profiles/common.bash"
trained
mv ops.gcda ../
finds incomplete 'main.gcda: .*no profile.*name the whole tree'
exits 0 pgolens check ..
build "${USE[@]}" -Wno-missing-profile
finds no-profile '^ops.c: .*ops.gcda is missing'
holds '(.problems | length) == 1' <out
exits 0 pgolens check --file main.c .

mv ../ops.gcda .
finds outdated '^ops.c: .*compile it again'
build "${USE[@]}"
is_clean
cp ops.gcda leftover.gcda
finds unused 'leftover.gcda: '
holds '.used_share > 0.5 and .used_share < 1' <out
rm leftover.gcda
is_clean

rm ops.gcda
build "${USE[@]}" -w
finds no-profile 'run a program that was built from this unit'
build "${GENERATE[@]}" && ./prog
build "${USE[@]}"
is_clean
