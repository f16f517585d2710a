# With a profile trained without the plugin, other units' targets are GCC's, and it still gets them under -flto.
# shellcheck source=testsuite/calls/links.bash
. "$TESTSUITE/calls/links.bash"

"$CC" -O2 -fprofile-generate -c ./*.c
"$CC" -fprofile-generate ./*.o -o prog
./prog >trained
with_plugin ./*.c
has 'no unit map names it' caller.c.pgolens
prints trained ./*.o

with_plugin -flto ./*.c
"$CC" -O2 -flto "$PLUGIN" ./*.o -o prog
./prog | cmp - trained
instructions drive | has 0x1111
