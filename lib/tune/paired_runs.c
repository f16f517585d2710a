#include "lib/tune/paired_runs.h"

#include <math.h>

void pgolens_paired_runs_add(struct pgolens_paired_runs *runs, double ratio)
{
    unsigned at = runs->count++;
    for (; at > 0 && runs->ratios[at - 1] > ratio; at--)
        runs->ratios[at] = runs->ratios[at - 1];
    runs->ratios[at] = ratio;
}

struct pgolens_ratio pgolens_paired_runs_ratio(const struct pgolens_paired_runs *runs, double risk)
{
    unsigned count = runs->count;
    struct pgolens_ratio ratio = {
        count, (runs->ratios[(count - 1) / 2] + runs->ratios[count / 2]) / 2, 0, INFINITY};
    /* The chances that exactly, and at most, `outside` pairs fall on one side of the median. */
    double exactly = 1 / (double)(1ULL << count), at_most = exactly;
    for (unsigned outside = 0; at_most <= risk && outside < count / 2; outside++) {
        ratio.low = runs->ratios[outside];
        ratio.high = runs->ratios[count - 1 - outside];
        exactly *= (double)(count - outside) / (outside + 1);
        at_most += exactly;
    }
    return ratio;
}
