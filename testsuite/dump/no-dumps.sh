# An empty or wrong directory gets a message that says what to run first.
# shellcheck shell=bash source=testsuite/cli/common.bash
. "$TESTSUITE/cli/common.bash"

refused() {
  for command in guesses decisions report; do
    exits 2 pgolens "$command" "$1"
    has "$2" err
    equal "$(cat out)" ""
  done
  [ ! -e pgolens-report.html ]
}

mkdir empty
refused empty 'first build with .*-fprofile-generate, run the program'
refused absent 'absent: No such file'

use_case bad-guesses
train
refused . 'holds profiles but no dumps: .*-fprofile-use -fplugin-arg-pgolens-dump'
refused main.c 'main.c: left out: not a pgolens dump'

rm ./*.gcda
optimise -Wno-missing-profile
pgolens guesses . | has "no function in these dumps has counts.*pgolens check"
pgolens guesses --json . | holds '.guesses == [] and .overlap == null'
pgolens report .
in_browser pgolens-report.html <<'END'
expect(await texts("#soundness .verdict"), ["No: 1 problem"]);
expect(await texts("#profile td[data-title=Finding]"), ["no-profile problem"]);
END
