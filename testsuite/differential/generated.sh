# A short run of the generator, on five sets of flags.
# shellcheck shell=bash
JOBS=1 "$TESTSUITE/differential/run" generated 3 7 | tee totals
has '^generated: 5 programs, 10 builds, 0 failed' totals
for action in select promoted; do has "^changed:.* $action" totals; done
