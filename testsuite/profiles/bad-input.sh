# A wrong directory or option gets a message that says what to do.
# shellcheck shell=bash source=testsuite/profiles/common.bash
. "$TESTSUITE/profiles/common.bash"
mkdir empty damaged
echo junk >damaged/x.gcda
touch file
for tree in empty absent file; do
  for command in summary check 'merge -o merged' "diff $tree"; do
    # shellcheck disable=SC2086
    exits 2 pgolens $command $tree
    # To summary, a file is a sampled profile.
    expected="$tree.*-fprofile-generate"
    [ "$command $tree" != "summary file" ] || expected="file: the file is empty"
    has "$expected" err
    [ ! -s out ]
  done
done
for command in summary 'merge -o merged' 'diff damaged'; do
  # shellcheck disable=SC2086
  exits 2 pgolens $command damaged
  has 'x.gcda: left out: not a GCC profile' err
done
[ ! -e merged ]
for percent in 101 -1 abc '' 99.99999 1e1; do
  exits 2 pgolens summary --cutoff "$percent" empty
  has "cutoff must be a number from 0 to 100" err
done
exits 2 pgolens summary --weight heavy empty
has 'time or counters' err
for weight in 0 -1 0.5 x '' 18446744073709551616; do
  exits 2 pgolens merge -o merged "damaged:$weight"
  has 'weight must be a whole number' err
done
exits 2 pgolens merge damaged
has 'needs -o' err
for command in summary check merge diff; do
  pgolens $command --help | has "^  pgolens $command "
done
