# Another unit's damaged profile is left out with a note that -Werror lets pass.
# shellcheck shell=bash disable=SC2119
# shellcheck source=testsuite/profiles/common.bash
. "$TESTSUITE/profiles/common.bash"
trained
compile=("$CC" -O2 -Werror -c ops.c "${USE[@]}" "$ARG-hot=99")
"${compile[@]}"
mv ops.o wanted.o
head -c 70 main.gcda >cut.gcda
cp main.gcda newer.gcda && as_other_gcc newer.gcda
mkfifo pipe.gcda
ln -s nowhere dangling.gcda
ln -s . loop
settle
for cache in cold warm; do
  exits 0 "${compile[@]}"
  has 'note: .*cut.gcda.*truncated' err
  has 'note: .*newer.gcda.*another version' err
  has 'note: .*pipe.gcda.*not a regular file' err
  has 'note: .*dangling.gcda.*No such file' err
  cmp ops.o wanted.o || fail "with a $cache cache"
done
exits 0 pgolens summary --json .
holds '.units == 2 and (.left_out | length) == 4' <out
has 'cut.gcda: left out' err
