#include <stddef.h>

#include "calc.h"

static unsigned add(unsigned value)
{
    return value + 12345;
}

static unsigned multiply(unsigned value)
{
    return value * 69069;
}

static unsigned mix(unsigned value)
{
    return value ^ (value >> 13);
}

calc_operation calc_find(char letter)
{
    return letter == 'a' ? add : letter == 'm' ? multiply : letter == 'x' ? mix : NULL;
}
