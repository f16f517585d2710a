#include "split.h"

long step(long value)
{
    return value * 3 + 0x1111;
}

static long stride(long value)
{
    return value * 5 + 0x2222;
}

operation *table[] = {step, stride};

__attribute__((noinline, noclone)) operation *pick(int which)
{
    return table[which];
}
