/* A generic fold whose indirect call has one target for each of four callers, and so four targets
   of equal share overall.  The callback is read from a writable object, out of reach of
   constant propagation.  */
#include "../kernel.h"

struct reducer {
    uint64_t (*step)(uint64_t accumulator, uint32_t item);
    uint64_t initial;
};

SHARED uint64_t fold(const struct reducer *reducer, const uint32_t *items, size_t count)
{
    uint64_t accumulator = reducer->initial;
    for (size_t i = 0; i < count; i++)
        accumulator = reducer->step(accumulator, items[i]);
    return accumulator;
}

static uint64_t add(uint64_t total, uint32_t item)
{
    return total + item;
}
static uint64_t larger(uint64_t most, uint32_t item)
{
    return item > most ? item : most;
}
static uint64_t count_odd(uint64_t count, uint32_t item)
{
    return count + (item & 1);
}
static uint64_t mix(uint64_t hash, uint32_t item)
{
    return (hash << 5 | hash >> 59) ^ item;
}

struct reducer summing = {add, 0}, maximizing = {larger, 0}, counting = {count_odd, 0},
               hashing = {mix, 1};

static uint32_t samples[1024];

static uint64_t mean(void)
{
    return fold(&summing, samples, COUNT(samples)) / COUNT(samples);
}
static uint64_t peak(void)
{
    return fold(&maximizing, samples, COUNT(samples));
}
static uint64_t evens(void)
{
    return COUNT(samples) - fold(&counting, samples, COUNT(samples));
}
static uint64_t fingerprint(void)
{
    return fold(&hashing, samples, COUNT(samples));
}

int main(int argc, char **argv)
{
    long rounds = start(argc, argv);
    for (size_t i = 0; i < COUNT(samples); i++)
        samples[i] = next_random();
    uint64_t sum = 0;
    for (long round = 0; round < rounds; round++) {
        samples[round % COUNT(samples)] = next_random();
        sum = sum * 31 + mean() + peak() + evens() + fingerprint();
    }
    return finish(sum);
}
