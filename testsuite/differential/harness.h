/* What a program of programs.grammar works on.  It is C and C++ alike. */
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

enum { TRIPS = 256, CELLS = 64, KERNELS = 7 };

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

/* Comes back in the first calls of a kernel; later it ends the kernel, by longjmp or by throwing.
 */
void escape(void);

target leaf0, leaf1;
triple_maker make_triple;
scaler scale;
u64 by_mode(u64 a, u64 b, int mode);
u64 add_all(int count, ...);
extern target *leaves[8], *middles[4];
extern u64 (*adder)(int, ...);
u64 kernel0(u64), kernel1(u64), kernel2(u64), kernel3(u64), kernel4(u64), kernel5(u64),
    kernel6(u64);

#ifdef __cplusplus
struct shape {
    virtual u64 measure(u64 by) const { return by + 1; }
};
struct padding {
    u64 width = 3;
    virtual void pad() {}
};
struct square final : shape {
    u64 measure(u64 by) const override { return leaf1(by, 2); }
};
struct thunked : padding, shape {
    u64 measure(u64 by) const override { return by * width; }
};
inline const shape plain_shape;
inline const square square_shape;
inline const thunked thunked_shape;
inline const shape *shapes[3] = {&plain_shape, &square_shape, &thunked_shape};
#define VIRTUAL_CALL(choice, argument) shapes[(choice) % 3]->measure(argument)

struct counts_exits {
    ~counts_exits() { counter++; }
};
#define CLEANUP counts_exits on_exit
#else
#define VIRTUAL_CALL(choice, argument) leaves[choice](argument, 2)
#define CLEANUP
#endif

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
