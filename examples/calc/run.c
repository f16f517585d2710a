#include "calc.h"

unsigned calc_run(const calc_operation *steps, int step_count, long rounds)
{
    unsigned value = 1;
    for (long round = 0; round < rounds; round++)
        for (int i = 0; i < step_count; i++)
            value = steps[i](value);
    return value;
}
