# Generated programs that go wrong if inlining grows a recursive frame (1, 66), if promotion breaks a
# link (8, 17), or if it mishandles a pointer to a const function (32) or a covariant thunk (53).
# shellcheck shell=bash
JOBS=1 "$TESTSUITE/differential/run" generated 1,8,17,32,53,66 | tee totals
has '^generated: 6 programs, 12 builds, 0 failed' totals
has '^changed:.* promoted' totals
