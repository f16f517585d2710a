# A merge equals libgcov's own sum and gcov-tool's, and stock GCC takes it.
# shellcheck shell=bash disable=SC2119
# shellcheck source=testsuite/profiles/common.bash
. "$TESTSUITE/profiles/common.bash"
copy_program
build -fprofile-generate
run_into a 20000 9
run_into b 3000 2
for arguments in '20000 9' '3000 2' '3000 2' '3000 2'; do
  # shellcheck disable=SC2086
  run_into together $arguments
done
pgolens merge -o weighted a b:3 | has 'Merged 4 files into 2'
pgolens merge -o alone together
diff -r weighted alone
pgolens merge -o reversed b:2 a b
diff -r weighted reversed

rm -r a b
build "${GENERATE[@]}"
run_into a 20000 9
run_into b 3000 2
pgolens merge -o ours a b
"$(sibling gcov-tool)" merge -o theirs a b
arcs ours/main.gcda | has 23000
for unit in main ops; do
  equal "$(arcs ours/$unit.gcda)" "$(arcs theirs/$unit.gcda)"
done

run_into ours 3000 2 2>err
[ ! -s err ]
arcs ours/main.gcda | has 26000

pgolens merge -o . a b:3
build -fprofile-use -Werror
build "${USE[@]}" -Werror
has 'cnt: 29000 ' main.*pgolens
