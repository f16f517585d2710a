# An object that was built as PIE goes into a shared object, where stock allows it.
# shellcheck shell=bash source=testsuite/training/common.bash
. "$TESTSUITE/training/common.bash"
echo 'unsigned toss(unsigned); unsigned entry(unsigned times) { return toss(times); }' >entry.c
"$CC" -O2 -fPIC -c entry.c
library() {
  "$CC" -O2 -fPIE -fvisibility=hidden -fprofile-generate -c coin.c "$@" &&
    "$CC" -shared -fprofile-generate entry.o coin.o -o libcoin.so
}
library || skip "stock GCC cannot link it either"
library "$PLUGIN" "$CONTEXTS"
"$CC" -Dtoss=entry toss_main.c "${WITH_COIN[@]}" -o prog
./prog
coin_was_tossed 10000
