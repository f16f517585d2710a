# Where main is a test framework's, an executable and its libraries are still one program.
# shellcheck disable=SC2119 shell=bash source=testsuite/training/common.bash
. "$TESTSUITE/training/common.bash"
coin_library
echo 'void run_tests(void); int main(void) { run_tests(); return 0; }' >framework.c
"$CC" -c framework.c
for name in first second; do
  # Their sizes differ, as those of real programs do.
  echo "unsigned toss(unsigned); char name[${#name}00] = \"x\"; void run_tests(void) { toss(5000); }" >$name.c
  "$CC" "${GENERATE[@]}" $name.c framework.o "${WITH_COIN[@]}" -o $name
done
./first
pgolens summary . | has ' 2 units in 1 program'
./second
pgolens summary . | has ' 3 units in 2 programs'
