# Generated programs that go wrong if a select shares a stack slot (2), adds a canary (43), or computes
# on a subnormal (13) or on an unset variable (24).
# shellcheck shell=bash
JOBS=1 "$TESTSUITE/differential/run" generated 2,13,24,43 | tee totals
has '^generated: 4 programs, 8 builds, 0 failed' totals
has '^changed:.* select' totals
