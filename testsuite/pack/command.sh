# pack adds up what it is given, gives equal bytes for equal counts, and never leaves half a file.
# shellcheck shell=bash disable=SC2119 source=testsuite/pack/common.bash
. "$TESTSUITE/pack/common.bash"
for checkout in one 'två b'; do
  mkdir "$checkout" && copy_program "$checkout"
  (cd "$checkout" && "$CC" -O2 "${GENERATE[@]}" "$PWD/main.c" "$PWD/ops.c" -o "$PWD/prog" && ./prog)
  pgolens pack -o "$checkout.pgo" "$checkout"
done
cmp one.pgo 'två b.pgo'
strings one.pgo | lacks "^/|$PWD"
pgolens pack one.pgo && cmp default.pgo one.pgo

peak() { pgolens summary --json --cutoff 1 "$1" | jq '.cutoffs[0].min_count'; }
equal "$(peak one.pgo)" "$(peak one)"
pgolens pack --json -o app.pgo one:2 'två b' one.pgo:4 | holds '.units == 2 and .files_read == 6'
equal "$(peak app.pgo)" $((7 * $(peak one)))
pgolens pack -o app.pgo app.pgo one
equal "$(peak app.pgo)" $((8 * $(peak one)))

# Each command that reads a tree.
pgolens diff --json one app.pgo | holds '.overlap > 0.999999 and .units.both == 2'
pgolens check --json app.pgo | holds '.problems == []'
pgolens summary -o app.summary app.pgo
pgolens merge --json -o merged app.pgo one | holds '.files_written == 2'
equal "$(peak merged)" $((9 * $(peak one)))
trained "$ARG-contexts"
mkdir traced && mv ./*.gcda traced
pgolens pack -o traced.pgo traced
paths() { pgolens contexts --json "$1" | jq -c '[.contexts[].max_count] | sort'; }
equal "$(paths traced.pgo)" "$(paths traced)"

cp app.pgo before
exits 2 on_faulty_disk app.pgo 100 0 pgolens pack -o app.pgo one
has 'cannot write app.pgo: No space left' err
cmp app.pgo before
equal "$(echo app.pgo*)" app.pgo
exits 137 on_faulty_disk app.pgo 100 9 pgolens pack -o app.pgo one
cmp app.pgo before

mkfifo pipe
cat pipe >piped &
pgolens pack -o pipe one
wait
cmp piped one.pgo

build -fprofile-generate
run_into stock
exits 2 pgolens pack -o none.pgo stock
has 'trained without -fplugin=pgolens' err
[ ! -e none.pgo ]
