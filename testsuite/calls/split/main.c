#include <stdio.h>

#include "split.h"

int main(void)
{
    printf("%ld %ld\n", drive(pick(0), 60000), drive(pick(1), 40000));
    return 0;
}
