# summary= gives the objects that root= gives, and needs no other unit's profile.
# shellcheck shell=bash disable=SC2119
# shellcheck source=testsuite/profiles/common.bash
. "$TESTSUITE/profiles/common.bash"
trained
build "${USE[@]}" "$ARG-root=." "$ARG-hot=90"
mkdir ../first && mv main.o ops.o ../first
wanted=$(cutoffs ops.*pgolens)
pgolens summary -o ../app.summary . >/dev/null
if grep -qF "$PWD" ../app.summary; then fail "the summary holds an absolute path"; fi
cp -r . ../elsewhere
pgolens summary -o ../again.summary ../elsewhere >/dev/null
cmp ../app.summary ../again.summary

rm -f "$CACHE"
for unit in main ops; do
  mkdir "../$unit"
  cp $unit.c $unit.gcda ops.h "../$unit"
  echo junk >"../$unit/junk.gcda"
  (cd "../$unit" && exits 0 "$CC" -O2 -c $unit.c "${USE[@]}" "$ARG-summary=../app.summary" "$ARG-hot=90")
  [ ! -s "../$unit/err" ]
  [ ! -e "../$unit/$CACHE" ]
  cmp "../$unit/$unit.o" ../first/$unit.o
done
equal "$(cutoffs ../ops/ops.*pgolens)" "$wanted"

head -c 60 ../app.summary >cut.summary
for file in absent cut.summary main.c .; do
  exits 1 "$CC" -O2 -c ops.c "${USE[@]}" "$ARG-summary=$file"
  has "error: .*summary.*'$file'" err
done
exits 2 pgolens summary -o absent/app.summary .
has 'cannot write absent/app.summary' err
