# A merge that cannot be done changes nothing.
# shellcheck shell=bash disable=SC2119
# shellcheck source=testsuite/profiles/common.bash
. "$TESTSUITE/profiles/common.bash"
copy_program
build "${GENERATE[@]}"
run_into a
cp -r a newer
as_other_gcc newer/ops.gcda
sed -i 's/return ~x;/while (x % 3 == 1) x += 1 + x % 2; return ~x;/' ops.c
build "${GENERATE[@]}"
run_into b
pgolens merge -o old a:5
ln -s a link
state() { find . -name out -o -name err -o -type f -exec cksum {} + -o -print | sort; }
before=$(state)

for output in merged old; do
  exits 2 pgolens merge -o $output a b
  has 'a/ops.gcda and b/ops.gcda are of different builds: .*control flow' err
  exits 2 on_faulty_disk .gcda "$(($(wc -c <a/main.gcda) + 9))" 0 pgolens merge -o $output a
  has 'ops.gcda: No space left' err
  exits 143 on_faulty_disk .gcda 9 15 pgolens merge -o $output a
done
if [ "$GCC_MAJOR" != 11 ]; then
  exits 2 pgolens merge -o merged a newer
  has 'newer/ops.gcda are of different builds: .*versions of GCC' err
fi
for output in a a/ a/inside link b/../a; do
  exits 2 pgolens merge -o $output a
  has 'would change the input' err
done
exits 2 pgolens merge -o main.c a
has 'cannot write main.c' err
equal "$(state)" "$before"

exits 137 on_faulty_disk .gcda 9 9 pgolens merge -o old a
exits 0 pgolens check old
