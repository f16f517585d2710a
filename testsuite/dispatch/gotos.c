/* TEST:
[[ $("$CC" -dumpmachine) == x86_64-* ]] || skip "this test reads x86-64 instructions"
for lto in -fno-lto -flto; do
  rm -f ./*.gcda ./*.pgolens
  train $lto
  optimise $lto
  pgolens decisions --json --action recounted . |
    holds 'any(.decisions[]; .function == "run" and .count == 100100 and .calls == 100)'
  # Each handler has a jump of its own, which GCC 16 merges when it goes by its own counts.
  at_most 12 "$(instructions run | count_of 'jmp +\*')"
  at_most 12 "$(instructions decoding | count_of 'jmp +\*')"
done

rm ./*.pgolens
optimise -flto "$ARG-recount=off"
pgolens decisions --json . | holds 'all(.decisions[]; .action != "recounted")'
*/
#include <stdio.h>
#include <stdlib.h>

#define OPERATIONS(X) X(0) X(1) X(2) X(3) X(4) X(5) X(6) X(7) X(8) X(9) X(10) X(11)
#define ADDRESS(n) &&operation##n,
#define HANDLER(n)                                                                                 \
    operation##n : value = value * (2 * (n) + 3) + (value >> ((n) + 1));                           \
    goto *handlers[*code++];

__attribute__((noipa)) unsigned long run(const unsigned char *code, unsigned long value)
{
    static void *const handlers[] = {OPERATIONS(ADDRESS) && stop};
    goto *handlers[*code++];
    OPERATIONS(HANDLER)
stop:
    return value;
}

/* Each dispatch also decodes an operand, and GCC merges what the handlers have in common. */
__attribute__((noipa)) unsigned long decoding(const unsigned char *code, unsigned long value)
{
    static void *const handlers[] = {OPERATIONS(ADDRESS) && stop};
    const unsigned char *fetch = code;
    goto *handlers[*code++];
#undef HANDLER
#define HANDLER(n)                                                                                 \
    operation##n : value += (value >> ((n) + 1)) * (2 * (n) + 3);                                  \
    goto next;
    OPERATIONS(HANDLER)
next:
    value = (value ^ value >> 29) * 1000003 + (code - fetch);
    goto *handlers[*code++];
stop:
    return value;
}

int main(void)
{
    static unsigned char code[1001];
    for (int i = 0; i < 1000; i++)
        code[i] = rand() % 12;
    code[1000] = 12;
    unsigned long value = 1;
    for (int i = 0; i < 100; i++)
        value = decoding(code, run(code, value));
    printf("%lu\n", value);
}
