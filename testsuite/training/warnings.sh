# The runtime draws no warning that stock's counters do not.
# shellcheck shell=bash source=testsuite/training/common.bash
. "$TESTSUITE/training/common.bash"
strict=(-Wall -Wextra -Wpedantic -Wlarger-than=200 -Wstack-usage=64 -Wframe-larger-than=32 -Wpadded
  -Wnull-dereference -Wstrict-overflow=5 -Winline -Wunsafe-loop-optimizations -Wstack-protector
  -Wsuggest-attribute={pure,const,cold,noreturn,malloc} -Wdisabled-optimization -Waggregate-return
  -fanalyzer -g -Werror '-Wa,--fatal-warnings')
for lto in -fno-lto -flto; do
  "$CC" -O2 -fprofile-generate "${strict[@]}" $lto coin.c toss_main.c -o prog
  exits 0 "$CC" "${GENERATE[@]}" "$CONTEXTS" "${strict[@]}" $lto -fchecking=2 coin.c toss_main.c -o prog
  equal "$(cat err)" ''
done
