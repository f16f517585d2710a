/* A shuffle of records of any size, as a generic container has it.  The size is a constant two
   calls above the copies.  */
#include "../kernel.h"

enum { RECORDS = 256, LARGEST = 32 };

SHARED void exchange(char *records, size_t one, size_t other, size_t size)
{
    char spare[LARGEST];
    memcpy(spare, records + one * size, size);
    memmove(records + one * size, records + other * size, size);
    memcpy(records + other * size, spare, size);
}

SHARED void shuffle(void *records, const unsigned char *order, size_t size)
{
    for (size_t i = 0; i < RECORDS / 2; i++) {
        exchange(records, i, order[i], size);
        exchange(records, RECORDS - 1 - i, order[RECORDS - 1 - i], size);
    }
}

static unsigned char order[RECORDS];
static uint32_t keys[RECORDS], points[RECORDS][3], boxes[RECORDS][6];

int main(int argc, char **argv)
{
    long rounds = start(argc, argv);
    for (size_t i = 0; i < RECORDS; i++)
        order[i] = keys[i] = points[i][2] = boxes[i][5] = next_random();
    uint64_t sum = 0;
    for (long round = 0; round < rounds; round++) {
        order[round % RECORDS] = next_random();
        shuffle(keys, order, sizeof *keys);
        shuffle(points, order, sizeof *points);
        shuffle(boxes, order, sizeof *boxes);
        sum = sum * 31 + keys[0] + points[1][2] + boxes[2][5];
    }
    return finish(sum);
}
