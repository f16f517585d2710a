#include "../steps.h"

unsigned twice(int which, unsigned value)
{
    return repeat(which, value) + repeat(2 - which, value);
}
