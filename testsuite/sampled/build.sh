# What a build says of a file that it cannot use, and what the dump holds for one that it can.
. "$TESTSUITE/sampled/common.bash"
cat >work.c <<'SOURCE'
int work(const int *items, int count)
{
    int i = 0;
    while (i < count && items[i])
        i += items[i];
    return i;
}
int rest(int a) { return a + 1; }
SOURCE
{
  header 1 work
  top work 4 0
  line 2 20
  line 3 8000
  line 4 8000
  line 5 20
  footer
} >raw
build() { "$CC" -O2 "$PLUGIN" -c work.c "$@"; }

exits 1 build -fauto-profile=raw
has "note: pgolens: raw was not written for this GCC: 'pgolens convert --gcc $GCC_MAJOR'" err
exits 1 build -fauto-profile=absent
has 'note: pgolens: absent: .*No such file' err

pgolens convert -o 'my é.afdo' raw
exits 0 build -fauto-profile='my é.afdo' -o plain.o
equal "$(cat err)" ''
build -fauto-profile='my é.afdo' "$ARG-dump"
cmp plain.o work.o
has 'cutoff "hot" 99.9%: counts from 20$' ./*.pgolens
has 'guessed freq: +[1-9][.0-9]* .* feedback freq: +[34][0-9][0-9]\..* cnt: [78][0-9]{3} at work.c' ./*.pgolens
pgolens guesses --json . | holds '.functions[0] | .function == "work" and .count == 20'
exits 0 pgolens check .

build -fauto-profile='my é.afdo' "$ARG-dump" "$ARG-hot=90" "$ARG-contexts"
has 'threshold 8000 in force' ./*.pgolens
has 'do not apply to a sampled profile' ./*.pgolens
