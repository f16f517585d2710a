# --min-used judges by the share that was used; --ignore and --exclude leave findings out.
# shellcheck shell=bash disable=SC2119
# shellcheck source=testsuite/profiles/common.bash
. "$TESTSUITE/profiles/common.bash"
trained
exits 1 pgolens check --min-used 0 .
has 'min-used' out
has 'no dump tells' out

# A unit that is in no program costs nothing.
mkdir tests
echo 'int probe(int x) { return x / 3; }' >tests/probe.c
"$CC" -O2 -c tests/probe.c -o tests/probe.o "${USE[@]}" -w
build "${USE[@]}"
finds no-profile '^tests/probe.c: .*in none of the programs.*--exclude'
pgolens check --json --min-used 100 . |
  holds '.problems == [] and [.remarks[] | .kind, .share] == ["no-profile", 0]'
exits 1 pgolens check .
has 'With --min-used 95, these problems would be remarks' out
pgolens check --json --ignore stale --ignore no-profile . | holds '.problems + .remarks == []'
exits 1 pgolens check --ignore stale .
for glob in tests tests/ 'tests/*' '*probe.c' probe.c "$PWD/tests/*"; do
  pgolens check --json --exclude "$glob" . | holds '.problems + .remarks == [] and .dumps == 2'
done
exits 1 pgolens check --exclude test .
has 'test matches no source' err
exits 2 pgolens check --exclude '*' .

# A profile that no compile used costs its share, unless it is excluded.
rm main.o main.*pgolens
finds unused 'main.gcda: '
holds '.problems | map(.kind) == ["unused", "no-profile"] and .[0].share > 0.5' <out
holds '.totals.problems.unused == {count: 1, share: .problems[0].share}' <out
used=$(jq '.used_share * 100 | floor' out)
exits 0 pgolens check --min-used "$used" .
exits 1 pgolens check --min-used $((used + 1)) --ignore unused --ignore no-profile --file ops.c .
has "the build used ${used}[.0-9]*% of the execution, and must use $((used + 1))%" out
pgolens check --json --min-used 100 --exclude main.c . | holds '.profiles == 1 and .used_share == 1'
build "${USE[@]}"
exits 0 pgolens check --min-used 100 .

# Damage is a problem whatever was used, and so is the loss of the hottest code.
echo 'not counts' >other.gcda
exits 1 pgolens check --min-used 1 .
rm other.gcda main.gcda
build "${USE[@]}" -w
exits 1 pgolens check --json --min-used 1 .
holds '[.problems[].kind] == ["incomplete"] and (.problems[0].cause | test("hottest"))' <out

for wrong in '--min-used 101' '--min-used high' '--ignore stael' '--ignore min-used' '--exclude=' \
  '--file nosuchfile' '--function nosuchfunction' '--file ops.c --function main'; do
  read -ra options <<<"$wrong"
  exits 2 pgolens check "${options[@]}" .
  has "${options[0]%=}" err
done
