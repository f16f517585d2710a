# run_case NAME: one of testsuite/cases gives its right result with contexts, with and without -flto.
# shellcheck shell=bash
. "$TESTSUITE/contexts/common.bash"

run_case() {
  use_case "$1"
  for link in -fno-lto -flto; do
    rm -f ./*.gcda
    train "$CONTEXTS" "$link"
    optimise "$CONTEXTS" "$link" "$ARG-hot=100"
    ./prog run
  done
}
