# ccache never serves an object that was made from another summary, in any of its modes.
# shellcheck source=testsuite/builds/common.bash
. "$TESTSUITE/builds/common.bash"
use_ccache
copy_example calc
"$CC" -O2 "$PLUGIN" -fprofile-generate -c main.c operations.c run.c
"$CC" -fprofile-generate ./*.o -o calc
./calc amxam 10000
pgolens summary -o whole.summary . >/dev/null
# The unit's own profile stays the same; only what the summary knows of its targets differs.
mkdir alone && cp run.gcda alone
pgolens summary -o alone.summary alone >/dev/null
use=(-O2 -flto -frandom-seed=run "$PLUGIN" -fprofile-use "$ARG-summary=calc.summary" -MD -c run.c)
for summary in whole alone; do
  cp $summary.summary calc.summary
  "$CC" "${use[@]}" -o run.o && mv run.o $summary.o
done
exits 1 cmp whole.o alone.o

# ccache distrusts files that are newer than the compile, and would not use its direct mode.
export CCACHE_SLOPPINESS=include_file_ctime,include_file_mtime
for mode in CCACHE_DIRECT CCACHE_NODIRECT CCACHE_DEPEND; do
  rm -rf "$CCACHE_DIR"
  for summary in whole alone whole alone; do
    cp $summary.summary calc.summary
    touch -r run.c calc.summary
    env $mode=1 ccache "$CC" "${use[@]}" -o run.o
    cmp run.o $summary.o
  done
  equal "$mode $(ccache_hits)" "$mode 2"
done
