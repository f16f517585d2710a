# Autoconf, with extension modules that the new interpreter compiles.  It is trained on a few of its
# tests and judged by others; CPYTHON_TESTS='' runs them all.
# shellcheck shell=bash disable=SC2016,SC2034
PACKAGE=python3.11/bookworm APT=zlib1g-dev
CONFIGURE='./configure OPT="-DNDEBUG -fwrapv -O2" --without-ensurepip --without-static-libpython'
MAKE='make -j "$JOBS"'
WORKLOAD='./python -m test test_binop test_collections test_float test_fstring test_operator test_struct'
CLEAN='make clean'
CPYTHON_TESTS=${CPYTHON_TESTS-test_ast test_bisect test_bool test_call test_class test_complex test_csv \
  test_descr test_dict test_enum test_exceptions test_format test_generators test_grammar test_heapq \
  test_int test_iter test_list test_long test_marshal test_math test_re test_scope test_sort \
  test_string test_syntax test_tuple test_types test_unicode test_with}

run_tests() {
  local name
  for name in ${CPYTHON_TESTS:-$(./python -m test --list-tests)}; do
    if ./python -m test "$name"; then echo "pass $name"; else echo "fail $name"; fi
  done
}
