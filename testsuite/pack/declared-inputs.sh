# Under profile=, a compile touches only what its -MD rule names, and ccache sees the file change.
# shellcheck shell=bash disable=SC2119 source=testsuite/pack/common.bash
. "$TESTSUITE/pack/common.bash"
# shellcheck source=testsuite/builds/common.bash
. "$TESTSUITE/builds/common.bash"
need strace strace
use_ccache
trained
use=(-O2 -Werror "$PLUGIN" -fprofile-use "$ARG-profile=app.pgo" -MMD -c main.c)
for mix in 0 10; do
  run_into $mix 20000 $mix
  pgolens pack -o $mix.pgo $mix
  cp $mix.pgo app.pgo
  "$CC" "${use[@]}" && mv main.o $mix.o
done
exits 1 cmp 0.o 10.o

# ccache distrusts files that are newer than the compile, and would not use its direct mode.
export CCACHE_SLOPPINESS=include_file_ctime,include_file_mtime
# It looks for a .gcda to hash, which the compiler will not read.
for mode in CCACHE_DIRECT CCACHE_NODIRECT CCACHE_DEPEND; do
  rm -rf "$CCACHE_DIR"
  for mix in 0 10 0 10; do
    cp $mix.pgo app.pgo
    touch -r main.c app.pgo
    env $mode=1 ccache "$CC" "${use[@]}" -o main.o
    cmp main.o $mix.o
  done
  equal "$mode $(ccache_hits)" "$mode 2"
done

strace -o /dev/null true || skip "strace cannot trace here"
strace -f -o ../trace -e trace=%file,getdents64 "$CC" "${use[@]}"
lacks 'getdents|gcda|pgolens-cache' ../trace
equal "$(tr -s ' \\\n' '\n' <main.d | sort | xargs)" "app.pgo main.c main.o: ops.h"
