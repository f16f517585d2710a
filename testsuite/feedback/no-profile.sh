# Without a profile the plugin says nothing and changes nothing.
# shellcheck shell=bash source=testsuite/plugin.bash
. "$TESTSUITE/plugin.bash"
use_program shapes.c
same_as_stock() {
  "$CC" -c shapes.c -frandom-seed=1 "$@" 2>stock.err
  mv shapes.o stock.o
  exits 0 "$CC" -c shapes.c -frandom-seed=1 "$@" "$PLUGIN" "$ARG-hot=50" "$ARG-force=select" "$ARG-misexpect"
  equal "$(cat out)" ''
  cmp err stock.err
  cmp shapes.o stock.o
}
same_as_stock -O0
same_as_stock -O3
same_as_stock -O2 -fprofile-use
same_as_stock -O2 -fprofile-use=absent -Wno-missing-profile -Werror
same_as_stock -O2 -fprofile-arcs

compile -flto
mv prog stock
exits 0 compile -flto "$PLUGIN" "$ARG-dump"
equal "$(cat out err)" ''
cmp prog stock
equal "$(find . -name '*pgolens*')" ''

# As configure scripts use a compiler.
"$CC" -E shapes.c "$PLUGIN" -fprofile-use | cmp - <("$CC" -E shapes.c -fprofile-use)
"$CC" -fsyntax-only shapes.c "$PLUGIN" -fprofile-generate
echo 'int main(void) { return 0; }' | "$CC" -x c - -O2 "$PLUGIN" -fprofile-generate -o from-stdin
./from-stdin
"$CC" -x c /dev/null -c -O2 "$PLUGIN" -fprofile-generate -Werror
echo 'int broken(void) { return }' >broken.c
exits 1 "$CC" -c broken.c -O2 "$PLUGIN" -fprofile-use "$ARG-dump"
lacks 'pgolens|internal compiler' err
