/* TEST:
train
optimise "$ARG-force=calls"
pgolens decisions --json --kind call . | holds '[.decisions[0].targets[].name] == ["a", "b", "c", "d", "e"]'
*/
/* Targets with equal counts come by name, so that the guards do not depend on the source's path. */
#include <stdio.h>

#define TARGET(name, factor)                                                                       \
    static unsigned name(unsigned x)                                                               \
    {                                                                                              \
        return x * (factor) + 1;                                                                   \
    }
TARGET(d, 3)
TARGET(a, 5)
TARGET(e, 7)
TARGET(c, 9)
TARGET(b, 11)
unsigned (*targets[])(unsigned) = {d, a, e, c, b};

int main(void)
{
    unsigned x = 1;
    for (int i = 0; i < 100000; i++)
        x = targets[i % 5](x);
    printf("%u\n", x);
}
