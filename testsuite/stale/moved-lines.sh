# Moved lines cost nothing and say nothing, in a build and in merge.
# shellcheck shell=bash source=testsuite/stale/common.bash
. "$TESTSUITE/stale/common.bash"
quietly
instructions walk >before
mkdir old && cp ./*.gcda old
sed -i '1i /* a new line */' program.c
sed -i 's/$/\r/' program.c
for flag in -Werror=coverage-mismatch "$ARG-stale=error" "$PACK"; do
  quietly "$flag"
  instructions walk | diff - before
  equal "$(share exact)" 100
done

rm ./*.gcda
train
mkdir new && mv ./*.gcda new
pgolens merge -o all old new && cp all/*.gcda .
quietly
equal "$(counts walk)" '200 100000 100200'
pgolens pack --json -o app.pgo old new | holds '.units == 1'

# The same without a unit map.
rm ./*.gcda
compile -fprofile-generate && ./prog
restore
quietly
equal "$(counts walk)" '100 50000 50100'
