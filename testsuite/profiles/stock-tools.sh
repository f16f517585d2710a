# A profile trained with the plugin serves stock GCC and gcov, and the reverse.
# shellcheck shell=bash disable=SC2119
# shellcheck source=testsuite/profiles/common.bash
. "$TESTSUITE/profiles/common.bash"
copy_program
train_and_use() {
  rm -f ./*.gcda
  build "$@" -ftest-coverage
  ./prog >trained
  "$(sibling gcov)" -t main.c ops.c >>trained
  "$(sibling gcov-dump)" main.gcda | grep -o 'runs=.*' >>trained
  "$CC" -O2 -S main.c ops.c -fprofile-use -Werror
  cat trained main.s ops.s
}
train_and_use "${GENERATE[@]}" >with
train_and_use -fprofile-generate >without
has 'sum_max=20000' with
cmp with without

build "${USE[@]}" -Werror
equal "$(./prog)" "$(head -n 1 trained)"
has 'trained without the plugin' main.*pgolens
is_clean
