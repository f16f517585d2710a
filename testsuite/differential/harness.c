/* Runs the kernels of a generated program on random rows, and prints all that they leave behind.
   With TRAINING in the environment the rows are others, and some paths are never taken. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <fenv.h>
#include <limits.h>
#include <math.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "harness.h"

enum { NODES = 31, ROUNDS = 12, ROUNDS_WITHOUT_ESCAPE = 10 };

bool training, goes_deep;
struct row rows[TRIPS];
const struct node *root;
u32 sorted[CELLS], counter;
u32 *cells, *ends_at_guard;
__thread u32 per_thread;
volatile u32 ticks;
u8 bytes[16];
double reals[4];
struct fields fields;
struct packed packed;
union pun pun;

__attribute__((weak)) u64 kernel1(u64), kernel2(u64);

static struct node nodes[NODES];
static u32 *read_only;
static u64 random_state;
static bool may_escape;
static jmp_buf kernel_ended;

/* Its bits are no bool and no address, and are a signalling NaN of either width. */
static volatile u64 garbage = 0x7ff47ea67fa47ea6ULL;

static u32 random_word(void)
{
    random_state = random_state * 6364136223846793005ULL + 1442695040888963407ULL;
    return (u32)(random_state >> 32);
}

#define ONE_OF(values) (values)[random_word() % (sizeof(values) / sizeof *(values))]

/* CELLS words that end where a page with no access begins. */
static u32 *map_cells(int access)
{
    size_t page = sysconf(_SC_PAGESIZE);
    char *start = (char *)mmap(NULL, 2 * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED || mprotect(start, page, access) != 0)
        abort();
    return (u32 *)(start + page) - CELLS;
}

static void make_tables(void)
{
    cells = map_cells(PROT_READ | PROT_WRITE);
    ends_at_guard = map_cells(PROT_READ | PROT_WRITE);
    read_only = map_cells(PROT_READ);
    for (int i = 0; i < CELLS; i++) {
        sorted[i] = i * 16 + random_word() % 16;
        ends_at_guard[i] = random_word();
    }
    for (int i = 0; i < NODES; i++) {
        struct node *node = &nodes[i];
        node->left = i < NODES / 2 ? &nodes[2 * i + 1] : NULL;
        node->right = i < NODES / 2 ? &nodes[2 * i + 2] : NULL;
        node->key = random_word() % 1024;
        node->marked = random_word() & 1;
        node->tag = (signed char)random_word();
        node->bits = random_word();
        node->pair.low = (short)random_word();
        node->weight = random_word() % 200 / 2.0;
    }
    root = nodes;
}

static void make_row(struct row *row)
{
    static const int wides[] = {INT_MIN, INT_MAX, INT_MAX - 3, 0, 7, -900, 60000};
    static const int divisors[] = {0, 0, -1, 1, 7, -13};
    static const u32 indices[] = {0, 5, 7, 31, CELLS - 1, CELLS, CELLS + 9, 1U << 30, ~0U};
    static const double wilds[] = {NAN, INFINITY, -INFINITY, 1e308, -1e300};
    static const double tinies[] = {1e-310, -4e-320, 0.0, -0.0, 3.5};
    static const float tiny_floats[] = {1e-40F, -3e-44F, 0.0F, -0.0F, 3.5F};
    row->k0 = random_word();
    row->k1 = random_word();
    row->k2 = random_word();
    row->index = ONE_OF(indices);
    row->small = row->k2 % 4 ? (int)(random_word() % 201) - 100 : 0;
    row->wide = ONE_OF(wides);
    row->divisor = ONE_OF(divisors);
    row->readable = random_word() & 1;
    row->writable = random_word() & 1;
    row->is_tame = random_word() & 1;
    u32 *cell = &cells[random_word() % CELLS];
    row->from = row->readable ? cell : cells + CELLS;
    row->from_otherwise = row->readable ? cells + CELLS : cell;
    row->to = row->writable ? cell : read_only;
    row->to_otherwise = row->writable ? read_only : cell;
    row->node = random_word() & 1 ? &ONE_OF(nodes) : NULL;
    row->other_node = random_word() & 1 ? &ONE_OF(nodes) : NULL;
    row->tame = random_word() % 800 / 4.0 - 100;
    row->wild = row->is_tame ? row->small : ONE_OF(wilds);
    row->tiny = ONE_OF(tinies);
    row->tiny_float = ONE_OF(tiny_floats);
    row->touchy = row->is_tame ? row->tame : __builtin_nans("");
    row->touchy_float = row->is_tame ? (float)row->tame : __builtin_nansf("");
}

u64 plain_target(u64 a, u64 b)
{
    return a ^ b;
}

void fill(u32 *eight, u32 value)
{
    for (int i = 0; i < 8; i++)
        eight[i] = value + i;
}

u32 total(const u32 *eight)
{
    u32 sum = 0;
    for (int i = 0; i < 8; i++)
        sum = sum * 3 + eight[i];
    return sum;
}

u32 same(u32 value)
{
    return value;
}

bool is_odd(u32 value)
{
    return value & 1;
}

__attribute__((noinline)) static void soil_stack(size_t words)
{
    volatile u64 frame[words];
    for (size_t i = 0; i < words; i++)
        frame[i] = garbage;
    (void)frame[0];
}

u64 call_on_garbage(target *function, u64 a, u64 b)
{
    soil_stack(32);
    u64 g0 = garbage, g1 = garbage, g2 = garbage, g3 = garbage, g4 = garbage, g5 = garbage;
    u64 result = function(a, b);
    garbage = g0, garbage = g1, garbage = g2, garbage = g3, garbage = g4, garbage = g5;
    return result;
}

void unmask_traps(void)
{
    feenableexcept(FE_ALL_EXCEPT & ~FE_INEXACT);
}

void round_downward(void)
{
    fesetround(FE_DOWNWARD);
}

void escape(void)
{
    if (!may_escape)
        return;
#ifdef __cplusplus
    throw 0;
#else
    longjmp(kernel_ended, 1);
#endif
}

static u64 run_kernel(u64 (*kernel)(u64), u64 seed)
{
#ifdef __cplusplus
    try {
        return kernel(seed);
    } catch (int) {
        return 0;
    }
#else
    if (setjmp(kernel_ended))
        return 0;
    return kernel(seed);
#endif
}

static u64 mix(u64 digest, const void *memory, size_t size)
{
    for (size_t i = 0; i < size; i++)
        digest = digest * 1099511628211ULL + ((const u8 *)memory)[i];
    return digest;
}

static u64 mix_memory(u64 digest)
{
    u64 scalars[] = {counter,      per_thread, ticks,      fields.three, (u64)fields.signed_five,
                     fields.whole, fields.one, packed.odd, fields.forty, packed.first};
    digest = mix(mix(digest, scalars, sizeof scalars), cells, CELLS * sizeof *cells);
    return mix(mix(digest, bytes, sizeof bytes), reals, sizeof reals);
}

int main(void)
{
    u64 (*const kernels[])(u64) = {kernel0, kernel1, kernel2, NULL};
    training = getenv("TRAINING") != NULL;
    random_state = training;
    make_tables();
    for (int kernel = 0; kernels[kernel]; kernel++) {
        u64 digest = 0;
        int raised = 0;
        for (int round = 0; round < ROUNDS; round++) {
            for (int i = 0; i < TRIPS; i++)
                make_row(&rows[i]);
            may_escape = round >= ROUNDS_WITHOUT_ESCAPE;
            goes_deep = !training && round == 0;
            soil_stack(512);
            digest = digest * 31 + run_kernel(kernels[kernel], random_word());
            raised |= fetestexcept(FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW);
            fesetenv(FE_DFL_ENV);
            digest = mix_memory(digest);
        }
        printf("kernel %d: %016llx\n", kernel, digest);
        if (raised)
            printf("kernel %d: raised %#x\n", kernel, raised);
    }
    return 0;
}
