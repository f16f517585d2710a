# The flags that check advises do make GCC find the profile.
# shellcheck shell=bash disable=SC2119
# shellcheck source=testsuite/profiles/common.bash
. "$TESTSUITE/profiles/common.bash"
copy_program
mend() {
  build "${USE[@]}" -w
  finds unused 'ops.gcda: .*-fprofile-use='
  finds no-profile '^main.c: .*main.gcda; compile with'
  read -ra flags < <(advised_flags)
  build "${USE[@]}" "${flags[@]}" -Werror
  is_clean
  rm -r data
}
build "$PLUGIN" -fprofile-generate="$PWD/data" && ./prog
mend
build "$PLUGIN" -fprofile-generate="$PWD/data" -fprofile-prefix-path="$PWD" && ./prog
mend
build "${GENERATE[@]}" && run_into data
mend

rm ./*.pgolens
"$CC" -O2 main.c ops.c "${GENERATE[@]}" -o trainer && ./trainer
"$CC" -O2 main.c ops.c "${USE[@]}" -w -o prog
finds unused "trainer-ops.gcda: .*-dumpdir 'trainer-'"
rm ./*.pgolens
"$CC" -O2 main.c ops.c "${USE[@]}" -Werror -dumpdir trainer- -o prog
is_clean
