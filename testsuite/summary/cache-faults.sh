# A full disk, or a compile that is killed while it writes the cache, spoils nothing.
# shellcheck shell=bash disable=SC2119
# shellcheck source=testsuite/profiles/common.bash
. "$TESTSUITE/profiles/common.bash"
trained
compile=("$CC" -O2 -c ops.c "${USE[@]}" "$ARG-hot=99")
settle
"${compile[@]}"
mv ops.o wanted.o
mv "$CACHE" wanted.cache

exits 0 on_faulty_disk "$CACHE" 40 0 "${compile[@]}"
[ ! -s err ]
cmp ops.o wanted.o
equal "$(find . -name "$CACHE*")" ''

if on_faulty_disk "$CACHE" 40 9 "${compile[@]}" 2>err; then fail "the compile was not killed"; fi
equal "$(find . -name "$CACHE*")" "./$CACHE.new"
timeout 10 "${compile[@]}"
cmp ops.o wanted.o
cmp "$CACHE" wanted.cache
equal "$(find . -name "$CACHE*")" "./$CACHE"

printf 'xxxx' | dd of="$CACHE" bs=1 seek=120 conv=notrunc status=none
"${compile[@]}"
cmp ops.o wanted.o
cmp "$CACHE" wanted.cache
