/* TEST:
. "$TESTSUITE/contexts/common.bash"
calls='(call|jmp|bl?)\b.*<scramble'
train "$CONTEXTS"
optimise "$ARG-inline-cutoff=0"
instructions often | has "$calls"

optimise "$ARG-inline-cutoff=0" "$CONTEXTS"
equal "$(cloned)" 'often -> scramble'
instructions often | lacks "$calls"
instructions seldom | has "$calls>"
*/
/* A callee over GCC's limits is inlined in its chosen context, and not elsewhere. */
#include <stdio.h>

#define ROUND(n) value = (value ^ value >> ((n) % 13 + 3)) * (2 * (n) + 0x9e3779b1U);
#define FOUR(n) ROUND(n) ROUND((n) + 1) ROUND((n) + 2) ROUND((n) + 3)
#define SIXTEEN(n) FOUR(n) FOUR((n) + 4) FOUR((n) + 8) FOUR((n) + 12)

unsigned scramble(unsigned value)
{
    SIXTEEN(0) SIXTEEN(16) FOUR(32) FOUR(36) return value;
}

unsigned table[64];

__attribute__((noipa)) unsigned often(unsigned value)
{
    for (unsigned i = 0; i < 1000000; i++) {
        table[i % 64] += scramble(value + i);
        value = table[value % 64] ^ table[i / 64 % 64];
    }
    return value;
}

__attribute__((noipa)) unsigned seldom(unsigned value)
{
    return scramble(value) + 1;
}

int main(void)
{
    printf("%u\n", seldom(often(1)));
    return 0;
}
