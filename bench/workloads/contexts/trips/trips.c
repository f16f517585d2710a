/* A loop that runs two or three times for one caller and thousands of times for the other.
   The average, about seven, suits neither: it is too low to vectorize for.  */
#include "../kernel.h"

struct span {
    uint32_t start, length;
};

enum { BYTES = 8192, TAGS = 1024 };
static unsigned char before[BYTES], after[BYTES];
static struct span tags[TAGS], body;

SHARED uint32_t distance(const struct span *span)
{
    const unsigned char *a = before + span->start, *b = after + span->start;
    uint32_t total = 0;
    for (size_t i = 0; i < span->length; i++)
        total += abs(a[i] - b[i]);
    return total;
}

static uint64_t compare_tags(void)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < TAGS; i++)
        sum = sum * 3 + distance(&tags[i]);
    return sum;
}

static uint64_t compare_bodies(void)
{
    return distance(&body);
}

int main(int argc, char **argv)
{
    long rounds = start(argc, argv);
    for (size_t i = 0; i < BYTES; i++) {
        before[i] = next_random();
        after[i] = next_random();
    }
    for (size_t i = 0; i < TAGS; i++)
        tags[i] = (struct span){next_random() % (BYTES - 3), 2 + i % 2};
    uint64_t sum = 0;
    for (long round = 0; round < rounds; round++) {
        after[round % BYTES] = next_random();
        body.start = next_random() % 1024;
        body.length = 4500 + next_random() % 16;
        sum = sum * 31 + compare_tags() + compare_bodies();
    }
    return finish(sum);
}
