/* An adaptive binary range decoder of the kind LZMA uses: each bit updates the range, the code,
   a probability and the position in a tree of probabilities.
   random: incompressible bytes, so no bit is predictable.
   skewed: nineteen bytes in twenty are zero.  */
#include "../kernel.h"

enum { RANDOM, SKEWED };
enum {
    COUNT = 1 << 17,
    PRECISION = 11,
    CERTAIN = 1 << PRECISION,
    RATE = 5,
    REFILL_BELOW = 1 << 24
};

static void reset(uint16_t model[256])
{
    for (int i = 0; i < 256; i++)
        model[i] = CERTAIN / 2;
}

KERNEL void decode(const uint8_t *in, uint8_t *out, size_t count)
{
    uint16_t model[256];
    uint32_t range = UINT32_MAX, code = 0;
    reset(model);
    for (int i = 0; i < 4; i++)
        code = code << 8 | *in++;
    for (size_t i = 0; i < count; i++) {
        uint32_t node = 1;
        for (int depth = 0; depth < 8; depth++) {
            uint32_t chance = model[node], bound = (range >> PRECISION) * chance;
#if FORM == 2
            uint32_t updated = chance - (chance >> RATE), bit = code >= bound;
            range -= bound;
            MOVE2_IF(code, b, bound, range, bound, updated, chance + ((CERTAIN - chance) >> RATE));
            MOVE_IF(code, ae, bound, code, code - bound);
            model[node] = updated;
            node = 2 * node + bit;
#else
            if (code < bound) {
                KEEP_BRANCH();
                range = bound;
                model[node] = chance + ((CERTAIN - chance) >> RATE);
                node = 2 * node;
            } else {
                range -= bound;
                code -= bound;
                model[node] = chance - (chance >> RATE);
                node = 2 * node + 1;
            }
#endif
            if (range < REFILL_BELOW) {
                range <<= 8;
                code = code << 8 | *in++;
            }
        }
        out[i] = node;
    }
}

/* OUT starts as zeros and is treated as one long big-endian number.  */
static void encode(const uint8_t *in, size_t count, uint8_t *out)
{
    uint16_t model[256];
    uint32_t range = UINT32_MAX;
    uint8_t *last = out + 3;
    reset(model);
    for (size_t i = 0; i < count; i++)
        for (int shift = 7; shift >= 0; shift--) {
            uint16_t *chance = &model[(in[i] | 256) >> (shift + 1)];
            uint32_t bound = (range >> PRECISION) * *chance;
            if (in[i] >> shift & 1) {
                uint64_t carry = bound;
                for (uint8_t *digit = last; carry; digit--, carry >>= 8)
                    *digit = carry += *digit;
                range -= bound;
                *chance -= *chance >> RATE;
            } else {
                range = bound;
                *chance += (CERTAIN - *chance) >> RATE;
            }
            if (range < REFILL_BELOW) {
                range <<= 8;
                last++;
            }
        }
}

int main(int argc, char **argv)
{
    start(argc, argv);
    int which = case_among("random skewed");
    uint8_t *plain = NEW(uint8_t, COUNT), *packed = NEW(uint8_t, 2 * COUNT),
            *out = NEW(uint8_t, COUNT);
    for (size_t i = 0; i < COUNT; i++)
        plain[i] = which == RANDOM || random_below(20) == 0 ? random_below(256) : 0;
    encode(plain, COUNT, packed);
    for (long pass = 0; pass < passes; pass++) {
        decode(packed, out, COUNT);
        if (memcmp(out, plain, COUNT))
            return 1;
        record(out[random_below(COUNT)]);
    }
    return finish();
}
