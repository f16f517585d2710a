# Fifty compiles at once give the objects that one at a time gives, and one cache.
# shellcheck shell=bash source=testsuite/profiles/common.bash
. "$TESTSUITE/profiles/common.bash"
for i in {1..50}; do
  echo "unsigned f$i(unsigned x) { for (int i = 0; i < $i * $i * $i; i++) x += x / 10; return x; }" >"u$i.c"
  echo "unsigned f$i(unsigned); x = f$i(x);"
done >calls
echo "int main(void) { unsigned x = 99; $(cat calls) return x == 1; }" >main.c
# shellcheck disable=SC2016
printf 'all: $(patsubst %%.c,%%.o,$(wildcard *.c))\n' >Makefile
remake() { MAKEFLAGS='' make -sB "$1" CC="$CC" CFLAGS="-O2 ${*:2}"; }
remake -j4 "${GENERATE[@]}"
"$CC" ./*.o -fprofile-generate -o prog && ./prog

settle
exits 0 remake -j50 "${USE[@]}" "$ARG-hot=90"
[ ! -s err ]
equal "$(find . -name "$CACHE*")" "./$CACHE"
equal "$(grep -h '^ cutoff "hot"' ./*.pgolens | sort -u | wc -l)" 1
together=$(cksum ./*.o "$CACHE")
rm "$CACHE"
remake -j1 "${USE[@]}" "$ARG-hot=90"
equal "$(cksum ./*.o "$CACHE")" "$together"
