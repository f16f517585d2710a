# The object is the same with the cache absent, warm or outdated, and the cache is reused.
# shellcheck shell=bash disable=SC2119
# shellcheck source=testsuite/profiles/common.bash
. "$TESTSUITE/profiles/common.bash"
copy_program
build "${GENERATE[@]}"
run_into long 2000000 9
run_into . 20000 9
mv long ..
object() { "$CC" -O2 -c ops.c "${USE[@]}" "$ARG-hot=99.9" && cksum <ops.o && cutoffs ops.*pgolens; }

settle
cold=$(object)
made=$(stat -c '%i %y' "$CACHE")
equal "$(object)" "$cold"
equal "$(stat -c '%i %y' "$CACHE")" "$made"

# Another unit's profile changes in place, and keeps its size and its mtime.
cp -p main.gcda ../short.gcda
before=$(stat -c '%i %s %y' main.gcda)
cat ../long/main.gcda >main.gcda
touch -r ../short.gcda main.gcda
equal "$(stat -c '%i %s %y' main.gcda)" "$before"
changed=$(object)
[ "${changed%% *}" != "${cold%% *}" ] || fail "the other unit's profile made no difference"
rm "$CACHE"
equal "$(object)" "$changed"
