/* TEST:
calls_scramble() { instructions "$1" | count_of '(call|jmp|bl?)\s.*<scramble'; }
for flags in -O2 "-O2 -flto"; do
  rm -f ./*.pgolens ./*.gcda
  train $flags
  optimise $flags "$ARG-inline=off"
  equal "$(calls_scramble hottest) $(calls_scramble lukewarm)" "1 1"

  optimise $flags
  equal "$(calls_scramble hottest) $(calls_scramble lukewarm)" "0 1"
  pgolens decisions --json --kind inline . |
    holds '[.decisions[] | select(.action == "inlined").function] == ["hottest"]'
done
*/
#include <stdio.h>

#define ROUND(n) x = (x ^ x >> ((n) % 13 + 3)) * (2654435761U + 2 * (n));
#define FOUR(n) ROUND(n) ROUND((n) + 1) ROUND((n) + 2) ROUND((n) + 3)

/* Large, but quick on its usual path. */
unsigned scramble(unsigned x)
{
    if (x % 64 == 7) {
        FOUR(0) FOUR(4) FOUR(8) FOUR(12) FOUR(16) FOUR(20) FOUR(24) FOUR(28) FOUR(32) FOUR(36)
    }
    return x * 5 + 1;
}

__attribute__((noipa)) unsigned hottest(unsigned x)
{
    return scramble(x) + 1;
}

__attribute__((noipa)) unsigned lukewarm(unsigned x)
{
    return scramble(x) + 2;
}

int main(void)
{
    unsigned sum = 0;
    for (unsigned i = 0; i < 400000; i++)
        sum += hottest(i);
    for (unsigned i = 0; i < 500; i++)
        sum += lukewarm(i);
    printf("%u\n", sum);
}
