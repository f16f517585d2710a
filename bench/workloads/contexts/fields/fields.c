/* Repacks the fields of words by a constant description.  It has no branch but its loop.  */
#include "../kernel.h"

enum { WORDS = 1024 };

struct field {
    unsigned from, to;
    uint32_t mask, scale;
};

struct packing {
    struct field red, green, blue, alpha;
    uint32_t fill;
};

static inline uint32_t move(uint32_t word, const struct field *field)
{
    return (word >> field->from & field->mask) * field->scale << field->to;
}

SHARED void repack(uint32_t *out, const uint32_t *in, const struct packing *how)
{
    for (size_t i = 0; i < WORDS; i++)
        out[i] = move(in[i], &how->red) | move(in[i], &how->green) | move(in[i], &how->blue) |
                 move(in[i], &how->alpha) | how->fill;
}

static const struct packing
    narrow = {{19, 11, 31, 1}, {10, 5, 63, 1}, {3, 0, 31, 1}, {0, 0, 0, 0}, 0},
    widen = {{12, 16, 15, 17}, {7, 8, 15, 17}, {1, 0, 15, 17}, {0, 0, 0, 0}, 0xff000000},
    swap = {{16, 0, 255, 1}, {8, 8, 255, 1}, {0, 16, 255, 1}, {24, 24, 255, 1}, 0};

static uint32_t image[WORDS], small[WORDS], large[WORDS], swapped[WORDS];

int main(int argc, char **argv)
{
    long rounds = start(argc, argv);
    for (size_t i = 0; i < WORDS; i++)
        image[i] = next_random();
    uint64_t sum = 0;
    for (long round = 0; round < rounds; round++) {
        image[round % WORDS] = next_random();
        repack(small, image, &narrow);
        repack(large, small, &widen);
        repack(swapped, large, &swap);
        sum = sum * 31 + swapped[next_random() % WORDS];
    }
    return finish(sum);
}
