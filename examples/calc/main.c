#include <stdio.h>
#include <stdlib.h>

#include "calc.h"

enum { MOST_STEPS = 64 };

static int usage(void)
{
    fprintf(stderr, "usage: calc STEPS ROUNDS, where STEPS is up to %d of a, m and x\n",
            MOST_STEPS);
    return 2;
}

int main(int argc, char **argv)
{
    calc_operation steps[MOST_STEPS];
    int count = 0;
    if (argc != 3)
        return usage();
    for (; argv[1][count]; count++)
        if (count == MOST_STEPS || !(steps[count] = calc_find(argv[1][count])))
            return usage();
    printf("%u\n", calc_run(steps, count, atol(argv[2])));
    return 0;
}
