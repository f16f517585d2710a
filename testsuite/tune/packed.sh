# With -p the build needs no flag of ours, and what is printed gives the winner to `pgolens build`.
# shellcheck shell=bash disable=SC2016 source=testsuite/drive/common.bash
. "$TESTSUITE/drive/common.bash"
cp "$TESTSUITE/programs/coin.c" "$TESTSUITE/programs/toss_main.c" .
mkdir training
pgolens train -- sh -c '"$CC" -O2 coin.c toss_main.c -o training/prog && training/prog'
rm -r training
build='"$CC" -O2 -c coin.c'
pgolens build --arg select=off -- sh -c "$build"
mv coin.o liked

exits 0 pgolens tune -p default.pgo --time 9h --measure printed --build "$build" \
  --benchmark 'if cmp -s coin.o liked; then echo 0.8; else echo 1; fi' coin.o
read -ra arguments < <(tail -n 1 out)
rm coin.o
pgolens build "${arguments[@]}" -- sh -c "$build"
cmp coin.o liked

exits 2 pgolens tune -p default.pgo --build true --benchmark true coin.o
has 'compiled nothing' err
nothing_left
