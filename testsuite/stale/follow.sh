# A function keeps its profile under another name, or in another file, unless two could be meant.
# shellcheck shell=bash source=testsuite/stale/common.bash
. "$TESTSUITE/stale/common.bash"
sed -i 's/walk/stroll/; s/twice/doubled/' program.c
for source in -O2 "$PACK"; do
  quietly "$source"
  section stroll | has 'trained as "walk"'
  equal "$(counts stroll) $(share lost)" '100 50000 50100 0'
  pgolens decisions --json --function stroll . |
    holds 'any(.decisions[].targets[]?; .name == "doubled" and .promoted)'
done
quietly "$ARG-stale=drop"
section stroll | has 'is missing from the profile'

sed -n '/unsigned stroll/,/^}/{s/stroll/ramble/;p}' program.c >twin
cat twin >>program.c
quietly "$PACK"
section stroll | has 'is missing from the profile'
section ramble | has 'is missing from the profile'

restore
sed -n '/unsigned toss/,/^}/p' program.c >coin.c
sed -i '/unsigned toss/,/^}/c unsigned toss(unsigned, int);' program.c
SOURCES+=(coin.c)
quietly "$PACK"
has 'trained as "toss"' prog-coin.c.pgolens
has 'cnt: 100000 ' prog-coin.c.pgolens
pgolens decisions --json --kind select --function toss . | holds 'any(.decisions[]; .miss_rate > 0.45)'
