# -fprofile-reproducible= leaves out what depends on the order of runs, or of threads.
# shellcheck shell=bash source=testsuite/training/common.bash
. "$TESTSUITE/training/common.bash"
{
  for i in $(seq 40); do echo "static int f$i(int x) { return x + $i; }"; done
  echo "int (*volatile table[])(int) = {$(seq -s , -f 'f%g' 40)};"
  cat <<'END'
int main(int argc, char **argv)
{
    int sum = 0;
    for (int i = 0; i < 100000; i++)
        sum = table[i % 100 ? 0 : (argc - 1) * 20 + i / 100 % 20](sum);
    return !sum;
}
END
} >calls.c
"$CC" "${GENERATE[@]}" -c calls.c
"$CC" -fprofile-generate calls.o -o calls
./calls
./calls other-targets
use() { "$CC" -O2 -c "$1" "$PLUGIN" -fprofile-use "$ARG-dump" "-fprofile-reproducible=$2" "${@:3}"; }
use calls.c serial
pgolens decisions --kind call . | has promoted
for level in parallel-runs multithreaded; do
  use calls.c $level "$CONTEXTS"
  pgolens decisions --json --kind call . | holds '[.decisions[].reason | test("reproducible")] == [true]'
  has 'contexts are not used: -fprofile-reproducible' calls.c.pgolens
done
rm calls*

"$CC" "${GENERATE[@]}" -c coin.c toss_main.c
"$CC" -fprofile-generate coin.o toss_main.o -o prog
./prog
coin_was_tossed 10000 -fprofile-reproducible=parallel-runs
use coin.c multithreaded
has 'predictability was not measured' coin.c.pgolens
"$CC" "${GENERATE[@]}" "$CONTEXTS" -fprofile-reproducible=multithreaded -c coin.c
nm coin.o | lacks '__pgolens_(probe|enter)'
