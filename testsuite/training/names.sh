# The program may use any name of the C library's for its own, as a static or as a global.
# shellcheck shell=bash source=testsuite/training/common.bash
. "$TESTSUITE/training/common.bash"
cat >names.c <<'END'
unsigned toss(unsigned);
STORAGE volatile unsigned getauxval[2];
static volatile unsigned mmap[2], munmap[2], getpid[2], memset[2], malloc[2];
int main(void)
{
    for (unsigned i = 0; i < 1000; i++)
        if (toss(10) & 2)
            mmap[i & 1] = munmap[i & 1] + getpid[i & 1] + memset[i & 1] + malloc[i & 1] +
                          getauxval[i & 1];
    return 0;
}
END
for storage in static ''; do
  rm -f ./*.gcda
  "$CC" "${GENERATE[@]}" "$CONTEXTS" -w -DSTORAGE=$storage -c names.c coin.c
  "$CC" -fprofile-generate names.o coin.o -o prog
  ./prog
  coin_was_tossed 10000
done
# All that it asks of the link has a name that C reserves.
nm -u names.o | grep -v " toss$" | lacks ' [a-zA-Z][a-zA-Z0-9_]+$'
