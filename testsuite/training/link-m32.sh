# A 32-bit program has its probes, its contexts, its dump and its decisions.
# shellcheck shell=bash source=testsuite/training/common.bash
. "$TESTSUITE/training/common.bash"
"$CC" -m32 "${GENERATE[@]}" "$CONTEXTS" -fchecking=2 -c coin.c 2>err || {
  lacks 'pgolens|internal' err
  skip "no 32-bit mode"
}
use_program shapes.c
{ compile -m32 -fprofile-generate && ./prog; } >/dev/null 2>&1 || skip "no 32-bit libraries"
check_rows -m32
section nest | has ' cnt: 12000 '
pgolens decisions --json . | holds 'any(.decisions[]; .action == "promoted")'
pgolens check --json . | holds '.problems == []'
optimise -m32 "$ARG-force=select"

rm ./*.gcda ./*.pgolens
"$CC" -m32 "${GENERATE[@]}" "$CONTEXTS" toss_main.c coin.o -o prog
./prog
coin_was_tossed 10000 -m32
pgolens contexts --hot 100 . | has ' toss '
