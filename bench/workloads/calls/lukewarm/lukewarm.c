/* Forty call sites, each with a single target, beside a loop that holds over 99% of all counts.
   A site runs once for every 12288 turns of the loop: under GCC's hot threshold (1/10000 of the
   largest count) and between the 99th and the 99.99th percentile.  The loop is vectorized, so the
   calls still take a good part of the time.  Form 1 guards every site with its target.  */
#include "../kernel.h"

typedef uint64_t hook(uint64_t state);

/* X(row, column) for each of the forty hooks.  */
#define ROW(X, r) X(r, 0) X(r, 1) X(r, 2) X(r, 3) X(r, 4) X(r, 5) X(r, 6) X(r, 7)
#define HOOKS(X) ROW(X, 0) ROW(X, 1) ROW(X, 2) ROW(X, 3) ROW(X, 4)

#define DEFINE(r, c)                                                                               \
    static uint64_t hook_##r##c(uint64_t state)                                                    \
    {                                                                                              \
        return c % 2 ? state + 0x1##r##c##1 : state ^ 0x2##c##r##3;                                \
    }
HOOKS(DEFINE)

#define ENTRY(r, c) [r][c] = hook_##r##c,
hook *hooks[5][8] = {HOOKS(ENTRY)};

#if FORM == 1
#define CALL(r, c) state = hooks[r][c] == hook_##r##c ? hook_##r##c(state) : hooks[r][c](state);
#else
#define CALL(r, c) state = hooks[r][c](state);
#endif

static uint64_t notify(uint64_t state)
{
    HOOKS(CALL)
    return state;
}

static unsigned char frame[12288] __attribute__((aligned(64)));

static void brighten(unsigned char amount)
{
    for (size_t i = 0; i < COUNT(frame); i++)
        frame[i] += amount;
}

int main(int argc, char **argv)
{
    long rounds = start(argc, argv);
    for (size_t i = 0; i < COUNT(frame); i++)
        frame[i] = next_random();
    uint64_t state = 0;
    for (long round = 0; round < rounds; round++) {
        brighten(round);
        state = notify(state * 3 + frame[round % 4096]);
    }
    return finish(state);
}
