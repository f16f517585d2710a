# With the real plugin: it takes every candidate, and the flags that are printed give the winner.
# shellcheck shell=bash disable=SC2016 source=testsuite/tune/common.bash
. "$TESTSUITE/tune/common.bash"
cp "$TESTSUITE/programs/coin.c" .
"$CC" -O2 -c coin.c "$PLUGIN" -fprofile-generate
"$CC" -O2 "$TESTSUITE/programs/toss_main.c" coin.o -fprofile-generate -o trainer
./trainer
export CC PLUGIN
build='"$CC" -O2 -c coin.c "$PLUGIN" -fprofile-use $PGOLENS_FLAGS && mv coin.o prog'

# This benchmark likes the code of select=off, whatever arguments gave it.
PGOLENS_FLAGS=$ARG-select=off sh -c "$build"
mv prog liked
tune 0 "$build" 'if cmp -s prog liked; then echo 0.8; else echo 1; fi' --json
holds '.faster and .confirmation.ratio == 0.8 and (.out_of_time | not)' <out
holds '[.trials[].outcome] | all(test("failed") | not) and any(. == "same-program")' <out
# Each cutoff and switch of the plugin has a move in lib/tune/space.c.
"$CC" -E -x c /dev/null "$PLUGIN" "$ARG-help" 2>&1 |
  sed -nE 's/^ +(hot|cold|[a-z]+-cutoff)=.*/\1/p; s/^ +([a-z-]+)=on\|off.*/\1/p' | sort >keys
has '^icp-cutoff$' keys
jq -r '.trials[].arguments[] | split("=")[0]' out | sort -u | diff keys -
cmp prog liked
PGOLENS_FLAGS=$(jq -r .flags out) sh -c "$build"
cmp prog liked

# With -g the flags are in the file, but they still change no code.
rm coin.gcda
tune 2 "${build/-O2/-O2 -g -fPIC}"' && mv prog coin.o && "$CC" -shared -Wl,--build-id coin.o -o prog' 'echo 1'
has 'no argument changes the program.*find its profile' err
