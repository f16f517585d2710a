# The unit's own profile is GCC's to judge: what it accepts compiles and runs right, and no damage
# makes the plugin crash.
# shellcheck shell=bash source=testsuite/plugin.bash
. "$TESTSUITE/plugin.bash"
build() { "$CC" -O2 -w -c "$TESTSUITE/programs/coin.c" "$@"; }
"$CC" -O2 -c "$TESTSUITE/programs/toss_main.c"
build "$PLUGIN" -fprofile-generate
"$CC" toss_main.o coin.o -fprofile-generate -o prog
./prog >trained
mv coin.gcda ../sound
size=$(wc -c <../sound)

judged_as_by_gcc() {
  local status=0
  build -fprofile-use -fprofile-correction 2>/dev/null || status=$?
  exits $status build -fprofile-use -fprofile-correction "$PLUGIN" "$ARG-dump" "$ARG-force=select"
  if [ $status = 0 ]; then
    "$CC" toss_main.o coin.o -o prog
    ./prog | cmp - trained
  fi
}
for ((at = 0; at < size; at += (size / 64 + 1) * 4)); do
  echo "cut at $at"
  head -c $at ../sound >coin.gcda
  judged_as_by_gcc
  echo "spoilt at $at"
  cp ../sound coin.gcda
  printf '\x7f\x01' | dd of=coin.gcda bs=1 seek=$at conv=notrunc status=none
  judged_as_by_gcc
done
