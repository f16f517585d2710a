# A GCC that lacks a pass or a symbol is named, with what it lacks.  Here the plugin is made to differ.
# shellcheck shell=bash
release=$("$CC" -dumpfullversion)
echo 'int main(void) { return 0; }' >main.c

# wanting OLD NEW: compiles with a plugin that asks for NEW in place of OLD.
wanting() {
  sed "s/$1\x00/$2\x00/g" "$BUILD/pgolens.so" >pgolens.so
  exits 1 "$CC" -O2 -c main.c -fplugin=./pgolens.so -fprofile-use
  lacks 'internal compiler' err
}
wanting retslot retslop
has "GCC $release has no pass 'retslop'" err
wanting loop2_unroll loop3_unroll
has "GCC $release has no pass 'loop3_unroll'" err
wanting _Z20set_hot_bb_thresholdl _Z20set_hot_bb_thresholdx
has "GCC $release has no symbol '_Z20set_hot_bb_thresholdx'" err
