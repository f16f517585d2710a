# Many short threads are measured as one long one is, with no race that a sanitizer sees.
# shellcheck shell=bash source=testsuite/training/common.bash
. "$TESTSUITE/training/common.bash"
cat >many.c <<'END'
#include <pthread.h>
unsigned toss(unsigned);
static void *work(void *result)
{
    toss(50);
    return result;
}
int main(void)
{
    for (int i = 0; i < 100; i++) {
        pthread_t pair[2];
        for (int k = 0; k < 2; k++)
            pthread_create(&pair[k], 0, work, 0);
        for (int k = 0; k < 2; k++)
            pthread_join(pair[k], 0);
    }
}
END
sed -i 's/static unsigned long long state = 1/static unsigned long long seeds; unsigned long long state = __atomic_add_fetch(\&seeds, 0x9e3779b97f4a7c15, 0)/' coin.c
build() { "$CC" -O2 -fprofile-generate -pthread -c many.c coin.c "$@" && "$CC" -fprofile-generate -pthread many.o coin.o "$@" -o prog; }
build "$PLUGIN"
./prog
coin_was_tossed 10000

# Stock GCC's note of a function's first call is a race of its own.
races() { TSAN_OPTIONS=exitcode=0 ./prog 2>&1 | count_of 'Location is global .*pgolens'; }
rm ./*.gcda
{ build -fsanitize=thread && TSAN_OPTIONS=exitcode=0 ./prog; } >/dev/null 2>&1 || exit 0
rm ./*.gcda
build -fsanitize=thread "$PLUGIN"
equal "$(races)" 0
