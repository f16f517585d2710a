# Huge weights saturate, and GCC still takes the result.
# shellcheck shell=bash disable=SC2119
# shellcheck source=testsuite/profiles/common.bash
. "$TESTSUITE/profiles/common.bash"
copy_program
build "${GENERATE[@]}"
run_into a
run_into b 3000 2
exits 0 pgolens merge -o . a:18446744073709551615 b:9223372036854775807
has 'main.gcda: its counts saturate' err
arcs main.gcda | lacks -
arcs main.gcda | has '[0-9]{18}'
rm -r a b
build -fprofile-use -Werror
build "${USE[@]}" -Werror
is_clean
