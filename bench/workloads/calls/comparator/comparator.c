/* A generic merge sort whose one caller picks among three comparators at run time (40/35/25),
   so calling context cannot tell them apart, though the target is constant for a whole sort.
   Cases: shuffled (keys at random) and ordered (keys nearly in order, so that comparisons are
   predictable).  Form 1 guards all three comparators.  */
#include "../kernel.h"

struct record {
    int32_t id, price;
    int64_t time;
};

typedef int comparator(const void *, const void *);

static int by_id(const void *a, const void *b)
{
    return ((const struct record *)a)->id - ((const struct record *)b)->id;
}

static int by_price(const void *a, const void *b)
{
    return ((const struct record *)b)->price - ((const struct record *)a)->price;
}

static int by_time(const void *a, const void *b)
{
    int64_t x = ((const struct record *)a)->time, y = ((const struct record *)b)->time;
    return (x > y) - (x < y);
}

comparator *comparators[] = {by_id, by_price, by_time};

static inline int compare(comparator *target, const void *a, const void *b)
{
#if FORM == 1
    if (target == by_id)
        return by_id(a, b);
    if (target == by_price)
        return by_price(a, b);
    if (target == by_time)
        return by_time(a, b);
#endif
    return target(a, b);
}

static void sort(const void **items, const void **scratch, size_t count, comparator *order)
{
    if (count < 2)
        return;
    size_t half = count / 2, left = 0, right = half, out = 0;
    sort(items, scratch, half, order);
    sort(items + half, scratch, count - half, order);
    memcpy(scratch, items, half * sizeof *items);
    while (left < half && right < count)
        items[out++] =
            compare(order, scratch[left], items[right]) <= 0 ? scratch[left++] : items[right++];
    while (left < half)
        items[out++] = scratch[left++];
}

enum { RECORDS = 20000 };
static struct record records[RECORDS];
static const void *items[RECORDS], *scratch[RECORDS];

int main(int argc, char **argv)
{
    long rounds = start(argc, argv);
    int32_t spread = argc > 3 && strcmp(argv[3], "ordered") == 0 ? 2 : 1 << 24;
    for (int32_t i = 0; i < RECORDS; i++) {
        records[i].id = i + next_random() % spread;
        records[i].price = RECORDS - i + next_random() % spread;
        records[i].time = i + next_random() % spread;
    }
    unsigned char picks[20];
    fill_mix(picks, COUNT(picks), "pattern3");
    uint64_t sum = 0;
    for (long round = 0; round < rounds; round++) {
        for (size_t i = 0; i < RECORDS; i++)
            items[i] = &records[i];
        sort(items, scratch, RECORDS, comparators[picks[round % COUNT(picks)]]);
        sum = sum * 31 + ((const struct record *)items[next_random() % RECORDS])->id;
    }
    return finish(sum);
}
