/* TEST:
. "$TESTSUITE/contexts/common.bash"
train "$CONTEXTS"
# Each of the 8^6 paths to the leaf is counted for the nearest call at least.
equal "$(calls_in 'level1 leaf')" "$(printf '262144\n%.0s' {1..8} | xargs)"
at_most "$(cat ./*.gcda | wc -c)" 99999
optimise "$CONTEXTS"
*/
/* More contexts than the runtime has room for, and than a profile keeps. */
#include <stdio.h>

static unsigned sum;

__attribute__((noipa)) static void leaf(void)
{
    sum = sum * 3 + 1;
}

#define TWICE(call) call, call
#define LEVEL(name, callee)                                                                        \
    __attribute__((noipa)) static void name(void)                                                  \
    {                                                                                              \
        TWICE(callee()), TWICE(callee()), TWICE(callee()), TWICE(callee());                        \
    }

LEVEL(level1, leaf)
LEVEL(level2, level1)
LEVEL(level3, level2)
LEVEL(level4, level3)
LEVEL(level5, level4)
LEVEL(level6, level5)
LEVEL(level7, level6)

int main(void)
{
    level7();
    printf("%u\n", sum);
    return 0;
}
