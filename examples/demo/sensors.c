/* Decodes frames of sensor packets, and reports their medians and a histogram.
   Usage: sensors FRAMES SEED */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PACKETS = 4000, CYCLE = 20, BUCKETS = 64 };

struct packet {
    uint32_t (*decode)(uint32_t raw);
    uint32_t raw;
};

static uint32_t decode_temperature(uint32_t raw)
{
    return (raw & 0xfff) * 16;
}

static uint32_t decode_pressure(uint32_t raw)
{
    return (raw >> 4 ^ raw) & 0xffff;
}

static uint32_t decode_humidity(uint32_t raw)
{
    return (raw & 0x3ff) * 50 + 4000;
}

/* The sensors take turns: 40%, 35% and 25% of the packets, so that none has a majority. */
static void schedule(struct packet *packets)
{
    for (size_t i = 0; i < PACKETS; i++) {
        size_t turn = i % CYCLE;
        packets[i].decode = turn < 8    ? decode_temperature
                            : turn < 15 ? decode_pressure
                                        : decode_humidity;
    }
}

static void receive(struct packet *packets, uint64_t *noise)
{
    for (size_t i = 0; i < PACKETS; i++) {
        *noise = *noise * 6364136223846793005U + 1442695040888963407U;
        packets[i].raw = (uint32_t)(*noise >> 33);
    }
}

/* Which run goes next is a coin toss. */
static void merge(const uint32_t *from, size_t middle, size_t end, uint32_t *to)
{
    size_t left = 0, right = middle;
    while (left < middle && right < end) {
        if (from[right] < from[left])
            *to++ = from[right++];
        else
            *to++ = from[left++];
    }
    while (left < middle)
        *to++ = from[left++];
    while (right < end)
        *to++ = from[right++];
}

static void sort(uint32_t *readings, size_t count, uint32_t *spare)
{
    if (count < 2)
        return;
    sort(readings, count / 2, spare);
    sort(readings + count / 2, count - count / 2, spare);
    merge(readings, count / 2, count, spare);
    memcpy(readings, spare, count * sizeof *readings);
}

static size_t bucket_of(const uint32_t *limits, uint32_t reading)
{
    size_t low = 0, high = BUCKETS - 1;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (limits[middle] < reading)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("usage: sensors FRAMES SEED\n", stderr);
        return 2;
    }
    long frames = strtol(argv[1], NULL, 10);
    uint64_t noise = strtoull(argv[2], NULL, 10), medians = 0, histogram[BUCKETS] = {0};
    static struct packet packets[PACKETS];
    static uint32_t readings[PACKETS], spare[PACKETS], limits[BUCKETS];
    for (uint32_t i = 0; i < BUCKETS; i++)
        limits[i] = (i + 1) * (i + 1) * 16;
    schedule(packets);

    for (long frame = 0; frame < frames; frame++) {
        receive(packets, &noise);
        for (size_t i = 0; i < PACKETS; i++)
            readings[i] = packets[i].decode(packets[i].raw);
        for (size_t i = 0; i < PACKETS; i++)
            histogram[bucket_of(limits, readings[i])]++;
        sort(readings, PACKETS, spare);
        medians += readings[PACKETS / 2];
    }

    printf("sum of medians: %llu\n", (unsigned long long)medians);
    for (size_t i = 0; i < BUCKETS; i++)
        printf("up to %5u: %llu\n", limits[i], (unsigned long long)histogram[i]);
    return 0;
}
