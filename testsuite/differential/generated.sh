# A short run of the generator, in C under -flto and in C++ under -fcompare-debug.
# shellcheck shell=bash
"$TESTSUITE/differential/run" generated 2 3 | tee totals
has '^generated: 2 programs, 8 builds, 0 failed' totals
for action in select branch joined promoted; do has "^changed:.* $action" totals; done
