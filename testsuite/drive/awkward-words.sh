# Spaces, quotes and dollars stay text: in commands, paths, and where pgolens lies.
# shellcheck shell=bash disable=SC2016 source=testsuite/drive/common.bash
. "$TESTSUITE/drive/common.bash"
odd="a b's \"\$HOME\" é:2"
project make "$odd"
mkdir "$odd tools" "$TMPDIR/$odd"
cp "$BUILD"/pgolens{,.so,-preload.so} "$odd tools"
tool="$PWD/$odd tools/pgolens"
cd "$odd" || exit
mv run.c "$odd.c"
compile='"$CC" -O2 -DTEXT="$0" main.c operations.c "$0.c" -o calc'
TMPDIR="$TMPDIR/$odd" exits 0 "$tool" train -o "$odd" -- sh -c "$compile && $WORK"' && printf %s "$0" >seen' "$odd"
equal "$(cat seen)" "$odd"
# The command that it suggests can be pasted.
eval "words=($(sed -n 's/^Next.*: pgolens \(.*\) COMMAND$/\1/p' out))"
# shellcheck disable=SC2154
exits 0 "$tool" "${words[@]}" sh -c "$compile" "$odd"
used_whole .
exits 0 "$tool" train -o "$odd" --add -- sh -c "$compile && $WORK" "$odd"
has 'added to' out

echo typed | exits 2 "$tool" train -- sh -c 'cat; echo "$LD_PRELOAD" >&2'
has '^typed$' out
nothing_left
