# Code that runs before relocation, before constructors or in a signal handler may have probes.
# shellcheck shell=bash source=testsuite/training/common.bash
. "$TESTSUITE/training/common.bash"
cat >helper.c <<'END'
static volatile int odd;
__attribute__((noinline)) static int detect(int x)
{
    for (int i = 0; i < 1000; i++)
        if ((x + i) & 1)
            odd++;
    return odd;
}
__attribute__((no_profile_instrument_function)) int has_feature(int x) { return detect(x); }
END
cat >early.c <<'END'
#include <signal.h>
#include <sys/time.h>
unsigned toss(unsigned);
int has_feature(int);
static volatile sig_atomic_t signals;
static int plain(void) { return 1; }
static int fancy(void) { return 0; }
__attribute__((no_profile_instrument_function)) static int (*resolve(void))(void)
{
    return has_feature(1) ? fancy : plain;
}
int work(void) __attribute__((ifunc("resolve")));
int (*volatile table)(void) = work;

static void before_constructors(void) { has_feature(2); }
__attribute__((used, section(".preinit_array"))) static void (*early)(void) = before_constructors;
__attribute__((constructor(101), destructor(101))) static void among_ours(void) { has_feature(3); }

static void on_signal(int number) { signals += has_feature(number) > 0; }

int main(void)
{
    toss(10000);
    signal(SIGALRM, on_signal);
    setitimer(ITIMER_REAL, &(struct itimerval){{0, 200}, {0, 200}}, 0);
    while (signals < 100)
        has_feature(0);
    signal(SIGALRM, SIG_IGN);
    return table();
}
END
"$CC" "${GENERATE[@]}" "$CONTEXTS" -fPIE -c helper.c early.c coin.c
nm helper.o | has __pgolens_probe
for mode in '-Wl,-z,now' -static -static-pie; do
  # Some compilers' libraries cannot do this even without us.
  { "$CC" -O2 -fprofile-generate -fPIE "$mode" helper.c early.c coin.c -o stock && ./stock; } 2>/dev/null || continue
  rm -f ./*.gcda
  "$CC" -fprofile-generate "$mode" helper.o early.o coin.o -o prog
  ./prog
  pgolens summary . | has ' 3 units in 1 program'
done
