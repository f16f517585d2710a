/* prog [TRIPS [MIX]]: a loop whose branch and call go one way in MIX of 10 trips. */
#include <stdio.h>
#include <stdlib.h>

#include "ops.h"

__attribute__((noipa)) static unsigned rare_way(unsigned x)
{
    return x * 7 + 1;
}

int main(int argc, char **argv)
{
    long trips = argc > 2 ? strtol(argv[1], NULL, 10) : 20000;
    long mix = argc > 2 ? strtol(argv[2], NULL, 10) : 9;
    unsigned x = 1;
    for (long i = 0; i < trips; i++) {
        if (i % 10 >= mix)
            x = rare_way(x);
        x = operations[i % 10 < mix](x);
    }
    printf("%u\n", churn(x, trips / 100));
    return 0;
}
