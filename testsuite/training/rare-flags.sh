# The runtime suits flags that few programs have, and a unit that is built for a newer processor.
# shellcheck shell=bash source=testsuite/training/common.bash
. "$TESTSUITE/training/common.bash"
"$CC" "${GENERATE[@]}" "$CONTEXTS" -fpatchable-function-entry=5 coin.c toss_main.c -o prog
./prog

cat >transaction.c <<'END'
int values[100], sum;
void step(int i) { __transaction_atomic { if (values[i] > 3) sum++; else values[i] += 2; } }
END
"$CC" "${GENERATE[@]}" "$CONTEXTS" -fgnu-tm -fprofile-update=single -c transaction.c

cat >local.c <<'END'
int *pick(int c, int *other) { int x = 1, *p = other; if (c) p = &x; *other = *p; if (c) p = other; return p; }
END
"$CC" "${GENERATE[@]}" -Werror -c local.c

if [[ $("$CC" -dumpmachine) == x86_64-* ]]; then
  newest=(-march=haswell)
  ((GCC_MAJOR < 14)) || newest+=(-mapxf)
  "$CC" "${GENERATE[@]}" "$CONTEXTS" "${newest[@]}" -S coin.c
  awk '/^[A-Za-z_][A-Za-z_0-9.]*:/ { ours = /^__pgolens/ } ours' coin.s >code
  has '^__pgolens_publish:' code
  lacks '\s(andn|sh[lr]x|bzhi|push2|ccmp)|%r(1[6-9]|2[0-9]|3[01])' code
fi
