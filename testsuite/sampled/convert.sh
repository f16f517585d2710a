# convert writes what the GCC at hand reads, summary reads every version, and both name a fault.
. "$TESTSUITE/sampled/common.bash"
{
  header 2 work rest
  top work 2 0
  line 1 900
  line 2 90
  top rest 1 0
  line 1 10
  footer
} >raw
echo 'int work(int a) { return a + 1; }' >work.c
exits 1 "$CC" -O2 -fauto-profile=raw -c work.c
pgolens convert --json raw | holds ".gcc == $GCC_MAJOR and .samples == 1000 and .estimated_entries == 2"
"$CC" -O2 -Werror -fauto-profile -c work.c

answers='[.cutoffs[].min_count] == [null, 900, 90, 10] and .functions[0].function == "work"'
summary() { pgolens summary --json --cutoff 0 --cutoff 90 --cutoff 99 --cutoff 100 "$1"; }
summary raw | holds "$answers and .version == null"
summary . | holds "$answers"
for pair in 11:1 12:2 15:2 16:3; do
  pgolens convert --gcc "${pair%:*}" -o "gcc ${pair%:*}é.afdo" raw
  summary "gcc ${pair%:*}é.afdo" | holds "$answers and .version == ${pair#*:}"
  pgolens convert -o back "gcc ${pair%:*}é.afdo"
  cmp back fbdata.afdo
done
exits 2 pgolens summary .
has 'several sampled profiles' err

refuses() {
  echo precious >kept
  exits 2 pgolens convert -o kept bad
  has "^pgolens: bad: .*$1" err
  equal "$(cat kept)" precious
}
refuses 'No such file'
: >bad
refuses 'empty'
head -c 30 raw >bad
refuses 'cut short in its table of names'
head -c 100 raw >bad
refuses 'cut short in its functions'
exits 2 pgolens summary bad
has 'cut short' err
echo PERFILE2 >bad
refuses 'run create_gcov'
cp work.c bad
refuses 'not an AutoFDO profile'
{ header 0 && footer; } >bad
refuses 'no samples'
{ word 0x67636461 9 && tail -c +9 raw; } >bad
refuses 'version 9'
echo 'int main(void) { return 0; }' >main.c
"$CC" -fprofile-generate main.c -o main && ./main
cp main.gcda bad
refuses 'an instrumented one'
exits 2 pgolens convert --gcc 10 raw
