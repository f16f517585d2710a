# The same inputs give the same object, whatever the compiler's memory and the tree's order.
# shellcheck shell=bash source=testsuite/plugin.bash
. "$TESTSUITE/plugin.bash"
use_program shapes.cc
objects() { "$CXX" -O2 -c shapes.cc -frandom-seed=1 "$PLUGIN" "$@" && cksum <shapes.o; }
# It collects garbage at every chance, so that a tree kept across passes is freed and reused.
collect=(--param ggc-min-expand=0 --param ggc-min-heapsize=0)

# Nor do the counters of training depend on an argument.
training=$(objects -fprofile-generate)
equal "$(objects -fprofile-generate "${collect[@]}")" "$training"
equal "$(objects -fprofile-generate "$ARG"-{hot=0,icp=off,select=off,inline=off,force=select,dump})" "$training"
"$CXX" shapes.o -fprofile-generate -o prog && ./prog

use=(-fprofile-use "$ARG"-{force=calls,force=select,dump,misexpect})
mkdir first second
for name in a b c d; do cp shapes.gcda "first/$name.gcda"; done
wanted=$(objects "${use[@]}")
mv shapes.*pgolens wanted.dump
equal "$(MALLOC_PERTURB_=165 objects "${use[@]}" "${collect[@]}")" "$wanted"
cmp shapes.*pgolens wanted.dump

for name in d c b a; do mv "first/$name.gcda" second; done
rm .pgolens-cache-*
equal "$(objects "${use[@]}")" "$wanted"
equal "$(objects "${use[@]}" -flto)" "$(objects "${use[@]}" -flto)"

# The second compile, with -g, looks for its profile under this name.
cp shapes.gcda shapes.gk.gcda
objects "${use[@]}" -fcompare-debug
