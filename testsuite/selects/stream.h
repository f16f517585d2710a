/* A seeded stream that no predictor can follow. */
#ifndef STREAM_H
#define STREAM_H

#include <stdint.h>

#define SITE __attribute__((noipa)) static

static uint64_t stream = 1;

static inline uint32_t next_random(void)
{
    stream = stream * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(stream >> 32);
}

#endif
