# Thunks, covariant returns, pointers to members, and calls that throw.
# shellcheck source=testsuite/calls/calls.bash
. "$TESTSUITE/calls/calls.bash"

run_case call-traps-cxx
site site_thunk 'promoted | any(test("thunk to Both::right"))'
site site_covariant 'promoted | any(test("covariant return thunk"))'
site site_virtual_base 'promoted | any(test("virtual thunk"))'
site site_member 'promoted | length >= 2'
site site_cleanup 'promoted | any(test("may_throw"))'
site site_local 'promoted | length == 2'
