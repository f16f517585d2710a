# Awkward targets in C.
# shellcheck source=testsuite/calls/calls.bash
. "$TESTSUITE/calls/calls.bash"

[[ $("$CC" -dumpmachine) == x86_64-* ]] || skip "the case needs x86-64"
run_case call-traps
site site_mismatch 'promoted == ["takes_unsigned"]'
site site_hidden 'promoted == ["far_one", "hidden"]'
site site_varargs 'promoted == ["far_sum", "near_last"]'
site site_four 'promoted | length == 4'
instructions site_isa | lacks ymm

optimise -flto
./prog run | cmp - expected
site site_libc '.action == "left" and promoted == [] and .targets[1].count > 90 * .targets[0].count'
instructions site_libc | lacks 'own_length'
