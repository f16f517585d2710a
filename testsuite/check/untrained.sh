# Units and large functions that never ran are named by falling size, until either cure is taken.
# shellcheck shell=bash disable=SC2119
# shellcheck source=testsuite/profiles/common.bash
. "$TESTSUITE/profiles/common.bash"
copy_program
steps() { for i in $(seq "$1"); do echo "x = x / (x % $i + 3) + (x << 5);"; done; }
cat >>ops.c <<END
unsigned small(unsigned x) { return x / 7; }
unsigned large(unsigned x) { $(steps 20) return x; }
unsigned larger(unsigned x) { $(steps 40) return x; }
END
cat >rare.c <<'END'
unsigned large(unsigned), larger(unsigned);
unsigned rare(unsigned x) { return large(x) + larger(x); }
END
cat >>main.c <<'END'
unsigned rare(unsigned);
__attribute__((constructor)) static void start(void) { if (getenv("RARE")) rare(5); }
END
# shellcheck disable=SC2034
SOURCES=(main.c ops.c rare.c)
train
mv prog trainer
untrained() { pgolens check --json . | jq -c '[.remarks[] | select(.kind == "untrained") | .function // .file]'; }
equal "$(untrained)" '["larger","large","rare.c"]'
optimise
pgolens check --json . | holds '.problems == [] and .untrained.units == 1 and .untrained.functions == 2
  and .untrained.share > 0.7 and .remarks[0].line > 20 and .remarks[0].size > .remarks[1].size'
pgolens check --top 2 . >out
equal "$(count_of 'never ran.*compiled for size.*-fprofile-partial-training' out)" 1
has '^In all: 3 untrained' out
has 'never reached .*% of the code.*1 whole unit, and 2 large functions' out

optimise -fprofile-partial-training
equal "$(untrained)" '[]'
RARE=1 ./trainer >/dev/null
optimise
equal "$(untrained)" '[]'
