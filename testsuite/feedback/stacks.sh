# A run that fits its stack with stock PGO still fits.  Given an argument, each program goes deep.
# shellcheck shell=bash
ulimit -s 8192
for source in "$TESTSUITE"/feedback/stacks/*.c; do
  for lto in -fno-lto -flto; do
    rm -f ./*.gcda
    "$CC" -O2 $lto "$PLUGIN" -fprofile-generate "$source" -o prog
    ./prog >/dev/null
    "$CC" -O2 $lto -fprofile-use "$source" -o prog
    ./prog deep >expected || continue
    "$CC" -O2 $lto "$PLUGIN" -fprofile-use -fchecking=2 "$source" -o prog
    ./prog deep | cmp - expected
    basename "$source" >>compared
  done
done
diff <(uniq compared) <(ls "$TESTSUITE/feedback/stacks")
