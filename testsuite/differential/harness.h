/* What a program of grammar/ works on.  It is C and C++ alike. */
#ifndef PGOLENS_DIFFERENTIAL_HARNESS_H
#define PGOLENS_DIFFERENTIAL_HARNESS_H

#include <stdarg.h>
#include <stdbool.h>

#ifndef INT_MAX
#define INT_MAX __INT_MAX__
#define INT_MIN (-INT_MAX - 1)
#endif

typedef unsigned char u8;
typedef unsigned u32;
typedef unsigned long long u64;
typedef short __attribute__((may_alias)) any_short;

enum { TRIPS = 256, CELLS = 64 };

struct __attribute__((may_alias)) pair {
    short low;
    u8 middle, high;
};

struct node {
    const struct node *left, *right;
    u32 key;
    bool marked;
    signed char tag;
    u32 bits : 9;
    double weight;
    struct pair pair;
};

/* The operands of one trip. */
struct row {
    u32 k0, k1, k2;
    u32 index;                            /* below CELLS, or into a guard page, or far beyond */
    int small, wide, divisor;             /* often INT_MIN or INT_MAX; often 0 or -1 */
    bool readable, writable, is_tame;     /* whether `from`, `to` and `wild` may be used */
    const u32 *from, *from_otherwise;     /* one of the two is in a guard page */
    u32 *to, *to_otherwise;               /* one of the two is in a read-only page */
    const struct node *node, *other_node; /* often null */
    double tame, wild;
    double tiny, touchy; /* often subnormal or a zero; a signalling NaN unless `is_tame` */
    float tiny_float, touchy_float;
};

struct triple {
    u64 first, second;
    int third;
};

struct fields {
    u32 three : 3;
    int signed_five : 5;
    bool one : 1;
    u8 whole;
    u64 forty : 40;
};

struct __attribute__((packed)) packed {
    u8 first;
    u32 odd;
};

union pun {
    u32 words[2];
    unsigned short halves[4];
};

typedef u64 target(u64, u64);
typedef struct triple triple_maker(u64, signed char);
typedef double scaler(double, short);

extern bool training;
extern bool goes_deep; /* in one round, and never in training */
extern struct row rows[TRIPS];
extern const struct node *root;
extern u32 sorted[CELLS], counter;
extern u32 *cells, *ends_at_guard; /* CELLS of each, and then a guard page */
extern __thread u32 per_thread;
extern volatile u32 ticks;
extern u8 bytes[16];
extern double reals[4];
extern struct fields fields;
extern struct packed packed;
extern union pun pun;

/* The harness is never instrumented. */
target plain_target;
void fill(u32 *eight, u32 value);
u32 total(const u32 *eight);

u32 same(u32 value);
bool is_odd(u32 value);

/* Calls FUNCTION with garbage in the registers that it must save, and where its frame will be. */
u64 call_on_garbage(target *function, u64 a, u64 b);

/* For the rest of this call of a kernel, any floating-point exception but inexact is fatal. */
void unmask_traps(void);
void round_downward(void);

/* Comes back in the first calls of a kernel; later it ends the kernel, by longjmp or by throwing.
 */
void escape(void);

/* A program has one or more of these. */
u64 kernel0(u64), kernel1(u64), kernel2(u64);

#ifdef __cplusplus
struct counts_exits {
    ~counts_exits() { counter++; }
};
#define CLEANUP counts_exits on_exit
#define C_NAME extern "C"
#else
#define CLEANUP
#define C_NAME
#endif

#if __has_attribute(musttail)
#define MUST_TAIL __attribute__((musttail))
#else
#define MUST_TAIL
#endif

#define BITS(real)                                                                                 \
    ({                                                                                             \
        __typeof__(real) copy = (real);                                                            \
        u64 bits = 0;                                                                              \
        __builtin_memcpy(&bits, &copy, sizeof copy);                                               \
        bits;                                                                                      \
    })

#define STATE                                                                                      \
    u64 c = 1;                                                                                     \
    u32 w = 2;                                                                                     \
    u8 byte = 3;                                                                                   \
    short half = -4;                                                                               \
    int n = 5;                                                                                     \
    struct pair pair = {6, 7, 8};                                                                  \
    bool flag = false;                                                                             \
    double x = 1.5, y = -2.25;                                                                     \
    float f = 0.75F;                                                                               \
    const struct row *r;                                                                           \
    const struct node *node;                                                                       \
    u32 k0, k1, k2, index;                                                                         \
    int wide, divisor;                                                                             \
    double wild

#define LOAD_ROW(number)                                                                           \
    (r = &rows[number], k0 = r->k0, k1 = r->k1, k2 = r->k2, index = r->index, wide = r->wide,      \
     divisor = r->divisor, wild = r->wild, node = r->node)

#define BEGIN_TRIP(number)                                                                         \
    STATE;                                                                                         \
    LOAD_ROW((number) % TRIPS)

#define FOR_EACH_TRIP                                                                              \
    u64 a = seed, b = ~seed;                                                                       \
    STATE;                                                                                         \
    CLEANUP;                                                                                       \
    for (int trip = 0; trip < TRIPS && (LOAD_ROW(trip), true); trip++)

#define DIGEST                                                                                     \
    (a + b * 3 + c * 5 + w + byte + half + n + flag + pair.low + pair.high +                       \
     (u64)(long long)((x + y + f) * 1024))

#define KERNEL(number) u64 kernel##number(u64 seed)

#define SUM_OF_ARGUMENTS(count)                                                                    \
    va_list arguments;                                                                             \
    u64 sum = 0;                                                                                   \
    va_start(arguments, count);                                                                    \
    while ((count)-- > 0)                                                                          \
        sum += va_arg(arguments, u64);                                                             \
    va_end(arguments);                                                                             \
    return sum

#endif
