/* TEST:
. "$TESTSUITE/contexts/common.bash"
train "$CONTEXTS"
optimise "$CONTEXTS"
equal "$(cloned | uniq -c | xargs)" \
  '2 main -> outer 2 main -> outer -> middle 2 main -> outer -> middle -> repeat'
pgolens decisions --json --kind call --action promoted . |
  holds '[.decisions[].targets[].name] | sort == ["flip", "triple"]'
*/
/* Only the third caller up tells which step is taken. */
#include <stdio.h>

#include "steps.h"

int first = 0, second = 2;

__attribute__((noinline)) static unsigned middle(int which, unsigned value)
{
    return repeat(which, value) + 1;
}

__attribute__((noinline)) static unsigned outer(int which, unsigned value)
{
    return middle(which, value) + 2;
}

int main(void)
{
    unsigned value = 1;
    for (int i = 0; i < 1000; i++)
        value = outer(first, value) + outer(second, value + 1);
    printf("%u\n", value);
    return 0;
}
