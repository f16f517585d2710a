# A library that is loaded and unloaded gets its profile, and exports nothing of ours.
# shellcheck shell=bash source=testsuite/plugin.bash
. "$TESTSUITE/plugin.bash"
library() { "$CC" -O2 -fPIC -shared "$TESTSUITE/programs/coin.c" "$@" -o coin.so; }
# Which parts of libgcov a training build exports varies in stock GCC too.
exported() { nm -D --defined-only coin.so | cut -d ' ' -f 2- | grep -v ' __gcov_'; }
library -fprofile-generate
exported >stock

for loader in -fno-profile-arcs -fprofile-generate; do
  rm -f ./*.gcda
  "$CC" -O2 "$PLUGIN" $loader "$TESTSUITE/programs/toss_loader.c" -ldl -o loader
  library "$PLUGIN" -fprofile-generate
  exported | diff - stock
  ./loader >trained
  library "$PLUGIN" -fprofile-use "$ARG-dump"
  ./loader | cmp - trained
  tossed 10000
done
