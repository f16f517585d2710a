# With LTO or without, the link takes from an archive only the members that stock takes.
# shellcheck shell=bash source=testsuite/training/common.bash
. "$TESTSUITE/training/common.bash"
echo 'int absent(int); int odd; int unused(int x) { if (x & 1) odd = x; return absent(x); }' >unused.c
for lto in -fno-lto:-flto -flto:-fno-lto -flto:-flto; do
  rm -f ./*.gcda libcoin.a
  "$CC" "${GENERATE[@]}" "$CONTEXTS" "${lto%:*}" -c unused.c coin.c
  "$(sibling gcc-ar)" rc libcoin.a unused.o coin.o
  "$CC" "${GENERATE[@]}" "$CONTEXTS" "${lto#*:}" -c toss_main.c
  "$CC" -O2 -fprofile-generate toss_main.o libcoin.a -o prog
  ./prog
  coin_was_tossed 10000
done
