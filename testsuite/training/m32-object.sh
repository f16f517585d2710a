# Without the runtime, nothing but libgcov's table refers to the unit map; it must still be there.
# shellcheck shell=bash
echo 'int half(int x) { return x > 0 ? x / 2 : 0; }' >half.c
"$CC" -m32 -c half.c 2>/dev/null || skip "no 32-bit mode"
"$CC" -m32 -O2 -c half.c "$PLUGIN" -fprofile-generate
nm -u half.o | lacks pgolens
nm half.o | has ' d __gcov[0-9]\.__pgolens$'
