/* A simulated branch predictor and two simulated caches for each thread.  docs/selects.md has the
   method and its accuracy. */
#include <stdbool.h>
#include <sys/mman.h>

#include "pgolens/unit_map.h"
#include "runtime/training.h"

/* The assembly shares a file with the user's code, so it may have no local symbols. */
#define INLINE static inline __attribute__((always_inline))

enum {
    /* A thread's first events are all seen.  With each further stage, the share that is seen
       halves, down to one burst in 2^LAST_STAGE. */
    STAGE_EVENTS = 1 << 17,
    BURST_BITS = 12,
    BURST_EVENTS = 1 << BURST_BITS,
    LAST_STAGE = 7,

    SITE_BITS = 12,
    TABLE_BITS = 16,
    LINE_BITS = 6,
    NEAR_CACHE_BITS = 20 - LINE_BITS,
    FAR_CACHE_BITS = 24 - LINE_BITS,

    /* Threads beyond these take over the tables of the oldest, which have most likely ended. */
    MOST_SIMULATORS = 256
};

/* Each guesses from a context of its own; a site goes by whichever has lately been right most. */
enum predictor { BIAS, SHORT_LOCAL, LONG_LOCAL, SHORT_GLOBAL, LONG_GLOBAL, PREDICTORS };

/* A guess is an outcome, above a few bits of confidence in it. */
typedef uint16_t guess;
enum { CONFIDENCE_BITS = 3, MOST_CONFIDENCE = (1 << CONFIDENCE_BITS) - 1 };
enum { OUTCOME_BITS = 16 - CONFIDENCE_BITS };

/* A predictor's penalty is a moving average of its misses over about 2^MEMORY_BITS events. */
enum { MEMORY_BITS = 7, MISS_PENALTY = 1 << (15 - MEMORY_BITS) };

struct site {
    uint64_t history;
    uintptr_t address, stride;
    uint16_t penalties[PREDICTORS];
};

struct simulator {
    uint64_t history, events;
    struct site sites[1 << SITE_BITS];
    guess guesses[PREDICTORS][1 << TABLE_BITS];
    uint16_t near_tags[1 << NEAR_CACHE_BITS], far_tags[1 << FAR_CACHE_BITS];
};

_Thread_local int PGOLENS_SYMBOL(countdown);
_Thread_local struct simulator *PGOLENS_SYMBOL(simulator);
struct simulator *PGOLENS_SYMBOL(simulators)[MOST_SIMULATORS];
unsigned PGOLENS_SYMBOL(threads);

INLINE uint64_t mix(uint64_t value, unsigned bits)
{
    return value * 0x9e3779b97f4a7c15U >> (64 - bits);
}

INLINE struct simulator *take_simulator(void)
{
    /* mmap may be the program's own, and have probes. */
    PGOLENS_SYMBOL(countdown) = INT32_MAX;
    unsigned number = __atomic_fetch_add(&PGOLENS_SYMBOL(threads), 1, __ATOMIC_RELAXED);
    struct simulator **slot = &PGOLENS_SYMBOL(simulators)[number % MOST_SIMULATORS];
    if (!*slot) {
        void *memory =
            mmap(NULL, sizeof **slot, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        *slot = memory == MAP_FAILED ? NULL : memory;
    }
    return PGOLENS_SYMBOL(simulator) = *slot;
}

/* Returns whether *SLOT was wrong, and moves it towards OUTCOME. */
INLINE bool learn(guess *slot, unsigned outcome, unsigned most_confidence)
{
    unsigned old = *slot, confidence = old & MOST_CONFIDENCE;
    bool wrong = old >> CONFIDENCE_BITS != outcome;
    unsigned weakened = confidence ? old - 1 : outcome << CONFIDENCE_BITS;
    unsigned strengthened = old + (confidence < most_confidence);
    *slot = (guess)(strengthened ^ ((strengthened ^ weakened) & -(unsigned)wrong));
    return wrong;
}

INLINE bool mispredicts(struct simulator *simulator, struct site *site, uint32_t key,
                        uintptr_t outcome)
{
    unsigned step = key & PGOLENS_KEY_CALL ? 4 : 1; /* bits of history for one event */
    if (key & PGOLENS_KEY_CALL)
        outcome = mix(mix(outcome, 32), OUTCOME_BITS);
    const uint64_t contexts[PREDICTORS] = {
        [BIAS] = 0,
        [SHORT_LOCAL] = site->history & ((1U << 4 * step) - 1),
        [LONG_LOCAL] = site->history & UINT32_MAX,
        [SHORT_GLOBAL] = simulator->history & 0xff,
        [LONG_GLOBAL] = simulator->history & 0xffffff,
    };
    /* The least penalty wins, and its lowest bit says whether it was wrong. */
    uint32_t best = UINT32_MAX;
#pragma GCC unroll 5
    for (unsigned i = 0; i < PREDICTORS; i++) {
        uint64_t slot = mix(contexts[i] ^ (uint64_t)key << 24, TABLE_BITS);
        /* Random branches fill the long predictors' tables, and a pattern must soon displace that. */
        unsigned most_confidence = i == LONG_LOCAL || i == LONG_GLOBAL ? 1 : MOST_CONFIDENCE;
        bool wrong = learn(&simulator->guesses[i][slot], (unsigned)outcome, most_confidence);
        unsigned penalty = site->penalties[i];
        uint32_t rank = penalty << 4 | i << 1 | wrong;
        best = rank < best ? rank : best;
        site->penalties[i] = (uint16_t)(penalty - (penalty >> MEMORY_BITS) + wrong * MISS_PENALTY);
    }
    site->history = site->history << step ^ outcome;
    simulator->history = simulator->history << step ^ outcome;
    return best & 1;
}

INLINE bool misses_cache(uint16_t *tags, unsigned bits, uintptr_t line)
{
    uint16_t *slot = &tags[line & ((1U << bits) - 1)];
    uint16_t tag = (uint16_t)(mix(line >> bits, 16) | 1);
    bool missed = *slot != tag;
    *slot = tag;
    return missed;
}

/* A processor prefetches a steady stride, and the lines next to the last one. */
INLINE bool is_prefetched(struct site *site, uintptr_t address)
{
    const uintptr_t reach = 2U << LINE_BITS;
    uintptr_t stride = address - site->address;
    bool expected = (stride == site->stride) | (stride + reach <= 2 * reach);
    site->address = address;
    site->stride = stride;
    return expected;
}

/* Returns how many events this one stands for.  Pauses vary, so as to lock on to no rhythm. */
INLINE int64_t schedule_next(struct simulator *simulator)
{
    uint64_t seen = ++simulator->events, stage = seen / STAGE_EVENTS;
    int weight = 1 << (stage < LAST_STAGE ? stage : LAST_STAGE);
    PGOLENS_SYMBOL(countdown) = 0;
    if (seen % BURST_EVENTS == 0)
        PGOLENS_SYMBOL(countdown) = (weight - 1) * (BURST_EVENTS / 2 + (int)mix(seen, BURST_BITS));
    return weight;
}

void PGOLENS_SYMBOL(probe)(int64_t *counters, uint32_t key, uintptr_t outcome, uintptr_t address)
{
    struct simulator *simulator = PGOLENS_SYMBOL(simulator);
    if (!simulator && !(simulator = take_simulator()))
        return;
    struct site *site = &simulator->sites[key >> (32 - SITE_BITS)];
    bool events[PGOLENS_PROBE_COUNTERS] = {[PGOLENS_PROBE_SAMPLES] = true};
    events[PGOLENS_PROBE_MISSES] = mispredicts(simulator, site, key, outcome);
    if (address) {
        uintptr_t line = address >> LINE_BITS;
        bool near = misses_cache(simulator->near_tags, NEAR_CACHE_BITS, line);
        bool far = misses_cache(simulator->far_tags, FAR_CACHE_BITS, line);
        bool waits = near & !is_prefetched(site, address);
        events[PGOLENS_PROBE_CACHE_MISSES] = waits;
        events[PGOLENS_PROBE_MEMORY_READS] = waits & far;
    }
    int64_t weight = schedule_next(simulator);
#pragma GCC unroll 4
    for (unsigned i = 0; i < PGOLENS_PROBE_COUNTERS; i++)
        if (!(key & PGOLENS_KEY_ATOMIC))
            counters[i] += events[i] * weight;
        else if (events[i])
            __atomic_fetch_add(&counters[i], weight, __ATOMIC_RELAXED);
}
