/* TEST:
[[ $("$CC" -dumpmachine) = x86_64* ]] || skip "the variants are for x86-64"
grep -qw sse4_2 /proc/cpuinfo || skip "this CPU lacks SSE 4.2"
is_vectorised() { instructions "$1" | has 'paddw'; }
for lto in -fno-lto -flto; do
  rm -f ./*.gcda ./*.pgolens
  train -O3 "$lto"
  optimise -O3 "$lto"
  equal "$(pgolens decisions --json --kind variant . | jq -r '[.decisions[].symbol | sub("\\..*"; "")] | sort | join(" ")')" \
    'by_builtin by_resolver by_table cloned helper plain wide'
  for name in wide plain by_builtin by_table by_resolver cloned.default helper; do is_vectorised "$name"; done
  instructions unused | lacks paddw
  equal "$(./prog other)" "$(cat trained)"
done
optimise -O3 -flto "$ARG-hot=gcc"
instructions wide | lacks paddw
*/
/* A CPU variant that training did not run is not compiled for size.  Other such code still is. */
#include <stdio.h>

enum { LENGTH = 4096 };
unsigned short in[LENGTH], out[LENGTH];

#define SCALE(salt)                                                                                \
    for (int i = 0; i < LENGTH; i++)                                                               \
    out[i] = in[i] * factor + (salt)
#define NEWER __attribute__((target("sse4.2")))

/* Training takes the baseline. */
__attribute__((noinline)) static void helper(unsigned short factor, int unused_here)
{
    SCALE(unused_here);
}
__attribute__((noinline)) void narrow(unsigned short factor)
{
    SCALE(1);
}
__attribute__((noinline)) NEWER void wide(unsigned short factor)
{
    helper(factor, 2);
    SCALE(1);
}
void (*volatile choice)(unsigned short);

/* Training takes the newer one, and the baseline is static and called once. */
static NEWER void fancy(unsigned short factor)
{
    SCALE(3);
}
static void plain(unsigned short factor)
{
    SCALE(4);
    SCALE(out[i] & 0);
    SCALE(3);
}
__attribute__((noipa)) void dispatch(int newer)
{
    if (newer)
        fancy(7);
    else
        plain(7);
}

/* No attribute tells these apart, as where the newer one comes from another unit. */
__attribute__((noinline)) void trained(unsigned short factor)
{
    SCALE(5);
}
__attribute__((noinline)) void by_builtin(unsigned short factor)
{
    SCALE(6);
}
__attribute__((noipa)) void ask(void)
{
    if (__builtin_cpu_supports("sse4.2"))
        trained(9);
    else
        by_builtin(9);
}

static void by_resolver(unsigned short factor)
{
    SCALE(7);
}
static volatile int is_newer = 1;
static void (*resolve(void))(unsigned short)
{
    return is_newer ? trained : by_resolver;
}
void resolved(unsigned short) __attribute__((ifunc("resolve")));

static void by_table(unsigned short factor)
{
    SCALE(8);
}
void (*volatile table[])(unsigned short) = {fancy, by_table};

__attribute__((target_clones("sse4.2", "default"))) void cloned(unsigned short factor)
{
    SCALE(9);
}

__attribute__((noipa)) void unused(unsigned short factor, long salt)
{
    SCALE(salt);
}

int main(int argc, char **argv)
{
    int other = argv[1][0] != 't';
    unsigned sum = 0;
    for (int i = 0; i < LENGTH; i++)
        in[i] = i;
    choice = other ? wide : narrow;
    for (int round = 0; round < 100; round++) {
        choice(round);
        sum += out[round];
        dispatch(!other);
        sum += out[round];
        ask();
        resolved(round);
        table[other](round);
        cloned(round);
    }
    if (argc > 5)
        unused(argc, argc);
    printf("%u\n", sum);
    return 0;
}
