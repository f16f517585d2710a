# A file that cannot be used is an error that names it and the cause, in a compile and in a command.
# shellcheck shell=bash disable=SC2119 source=testsuite/pack/common.bash
. "$TESTSUITE/pack/common.bash"
trained
pgolens pack -o sound.pgo .

# refused CAUSE
refused() {
  exits 1 "$CC" -O2 "${PACKED[@]}" -c ops.c
  has "error: .*app.pgo.*$1" err
  equal "$(count_of error: err)" 1
  exits 2 pgolens pack -o other.pgo app.pgo
  has "app.pgo: .*$1" err
  exits 2 pgolens summary app.pgo
  has 'app.pgo: ' err
}
overwrite() { cp sound.pgo app.pgo && printf %s "$2" | dd of=app.pgo bs=1 seek="$1" conv=notrunc status=none; }

refused 'No such file'
for size in 0 9 40 200 $(($(wc -c <sound.pgo) - 1)); do
  head -c "$size" sound.pgo >app.pgo
  refused truncated
done
overwrite 300 damage
refused 'checksum is wrong'
overwrite 16 9
refused 'format version 57'
cat sound.pgo sound.pgo >app.pgo
refused 'bytes follow its end'
sed 's/$/\r/' sound.pgo >app.pgo
refused 'line ends were converted'
echo 'version https://git-lfs.github.com/spec/v1' >app.pgo
refused 'Git LFS pointer'
cp main.c app.pgo
refused 'not a file from'

rm app.pgo
mkfifo app.pgo
exits 1 "$CC" -O2 "${PACKED[@]}" -c ops.c
has 'app.pgo.*not a regular file' err
rm app.pgo

[ "$GCC_MAJOR" != 11 ] || exit 0
mkdir other && cp ./*.gcda other
for file in other/*; do as_other_gcc "$file"; done
pgolens pack -o app.pgo other
exits 1 "$CC" -O2 "${PACKED[@]}" -c ops.c
has 'error: .*app.pgo.*trained with another version, GCC 1[23]' err
exits 2 pgolens pack -o mixed.pgo sound.pgo app.pgo
has 'different versions of GCC' err
