# Truncated, foreign and other-version files are named, and the rest is still read.
# shellcheck shell=bash disable=SC2119
# shellcheck source=testsuite/profiles/common.bash
. "$TESTSUITE/profiles/common.bash"
trained
build "${USE[@]}"
cp ops.gcda whole

head -c 100 whole >ops.gcda
finds truncated 'ops.gcda: .*truncated'
holds '(.problems | length) == 1 and .profiles == 2' <out
: >ops.gcda
finds truncated 'ops.gcda: .*empty'
echo 'not counts' >ops.gcda
finds unreadable 'ops.gcda: not a GCC profile'

cp whole ops.gcda
as_other_gcc ops.gcda
finds version 'ops.gcda: .*another version'
cp whole ops.gcda
printf 9 | dd of=ops.gcda bs=1 seek=5 conv=notrunc status=none
finds version "ops.gcda: .*GCC $GCC_MAJOR.9"

cp whole ops.gcda
truncate -s 300 ops.*pgolens
finds truncated 'ops.*pgolens: .*compile its unit again'
build "${USE[@]}"
is_clean

# The cure for a damaged profile.
head -c 100 whole >ops.gcda
finds truncated 'delete it and train again'
rm ops.gcda
build "${GENERATE[@]}" && ./prog
build "${USE[@]}"
is_clean
