# A 32-bit program has no probes, but its counts, its dump and its decisions.
# shellcheck shell=bash source=testsuite/plugin.bash
. "$TESTSUITE/plugin.bash"
use_program shapes.c
{ compile -m32 -fprofile-generate && ./prog; } >/dev/null 2>&1 || skip "no 32-bit libraries"
check_rows -m32
section nest | has ' cnt: 12000 '
pgolens decisions --json . | holds 'any(.decisions[]; .action == "promoted")'
pgolens check --json . | holds '.problems == []'
optimise -m32 "$ARG-force=select"
