#include "split.h"

__attribute__((noinline, noclone)) long drive(operation *target, long rounds)
{
    long value = 1;
    while (rounds--)
        value = target(value) & 0xffffff;
    return value;
}
