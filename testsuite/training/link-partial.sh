# Objects still link after ld -r and objcopy, in any order, and share one simulator.
# shellcheck shell=bash source=testsuite/training/common.bash
. "$TESTSUITE/training/common.bash"
"$CC" "${GENERATE[@]}" "$CONTEXTS" -c coin.c toss_main.c
echo 'int odd; void other(int x) { if (x & 1) odd = x; }' >other.c
"$CC" "${GENERATE[@]}" "$CONTEXTS" -c other.c
"$CC" -r -nostdlib coin.o -o whole.o
for edit in --localize-hidden --keep-global-symbol=toss --weaken --strip-unneeded; do
  objcopy "$edit" whole.o edited.o
  for objects in 'edited.o other.o' 'other.o edited.o'; do
    echo "$edit: $objects"
    rm -f ./*.gcda
    # shellcheck disable=SC2086
    "$CC" -fprofile-generate $objects toss_main.o -Wl,--warn-common,--fatal-warnings -o prog
    ./prog
    at_most "$(size prog | awk 'NR == 2 { print $3 }')" 50000000
  done
  coin_was_tossed 10000
done
