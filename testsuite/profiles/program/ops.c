#include "ops.h"

unsigned flip(unsigned x)
{
    return ~x;
}

unsigned spin(unsigned x)
{
    return x << 7 | x >> 25;
}

unsigned (*operations[2])(unsigned) = {flip, spin};

unsigned churn(unsigned x, long trips)
{
    for (long i = 0; i < trips; i++)
        x += x / 10 + 3;
    return x;
}
