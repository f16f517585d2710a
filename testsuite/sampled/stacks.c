/* TEST:
. "$TESTSUITE/sampled/common.bash"
{
  header 2 often seldom middle scramble
  top often 3 1
  line 1 10
  line 2 5000
  line 4 10
  inlined 3 middle 1 1
  line 2 5000
  inlined 2 scramble 1 0
  line 2 90000
  top seldom 2 0
  line 1 2
  line 2 2
  footer
} >raw
calls='(call|jmp|bl?)\b.*<(middle|scramble)'
tight=(--param large-function-insns=20 --param large-function-growth=10)

build_from_samples "${tight[@]}" "$ARG-inline=off"
instructions often | has "$calls"

build_from_samples "${tight[@]}"
instructions often | lacks "$calls"
instructions seldom | has "$calls"
pgolens decisions --json --kind inline --function often . |
  holds '[.decisions[] | select(.action == "inlined") | .targets[0].name] | index("scramble")'
# The samples of the stack have reached its blocks.
has 'Basic block .* cnt: 90000 at' ./*.pgolens
*/
/* A hot inline stack, two calls deep, is inlined past GCC's limits. */
#include <stdio.h>

#define ROUND(n) value = (value ^ value >> ((n) % 13 + 3)) * (2 * (n) + 0x9e3779b1U);
#define FOUR(n) ROUND(n) ROUND((n) + 1) ROUND((n) + 2) ROUND((n) + 3)
#define SIXTEEN(n) FOUR(n) FOUR((n) + 4) FOUR((n) + 8) FOUR((n) + 12)

unsigned scramble(unsigned value)
{
    SIXTEEN(0) SIXTEEN(16) SIXTEEN(32) SIXTEEN(48) return value;
}

unsigned middle(unsigned value)
{
    return scramble(value) / 7 + scramble(value / 11) + scramble(value / 13) + value / 17;
}

__attribute__((noipa)) unsigned often(unsigned value, int times)
{
    for (int i = 0; i < times; i++)
        value = middle(value);
    return value;
}

__attribute__((noipa)) unsigned seldom(unsigned value)
{
    return middle(value) + 1;
}

int main(void)
{
    printf("%u\n", seldom(often(1, 1000)));
    return 0;
}
