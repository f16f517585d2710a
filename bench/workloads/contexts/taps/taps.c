/* A filter whose callers pass constant weights.  All have five taps, so the counts are alike.  */
#include "../kernel.h"

enum { SAMPLES = 1024, MOST_TAPS = 8 };

struct filter {
    int taps, divisor;
    int weights[MOST_TAPS];
};

SHARED void apply(int *out, const int *in, const struct filter *filter)
{
    for (size_t i = 0; i < SAMPLES; i++) {
        int total = 0;
        for (int tap = 0; tap < filter->taps; tap++)
            total += in[i + tap] * filter->weights[tap];
        out[i] = total / filter->divisor;
    }
}

static const struct filter blur = {5, 16, {1, 4, 6, 4, 1}}, slope = {5, 12, {1, -8, 0, 8, -1}},
                           mean = {5, 5, {1, 1, 1, 1, 1}};

static int signal[SAMPLES + MOST_TAPS], smooth[SAMPLES + MOST_TAPS], rate[SAMPLES + MOST_TAPS],
    trend[SAMPLES];

int main(int argc, char **argv)
{
    long rounds = start(argc, argv);
    for (size_t i = 0; i < COUNT(signal); i++)
        signal[i] = next_random() % 65536;
    uint64_t sum = 0;
    for (long round = 0; round < rounds; round++) {
        signal[round % SAMPLES] = next_random() % 65536;
        apply(smooth, signal, &blur);
        apply(rate, smooth, &slope);
        apply(trend, rate, &mean);
        sum = sum * 31 + trend[next_random() % SAMPLES];
    }
    return finish(sum);
}
