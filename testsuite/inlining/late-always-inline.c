/* TEST:
train
optimise
pgolens decisions --json --kind call --function walk . | holds 'any(.decisions[]; .action == "promoted")'
*/
/* The call to `weigh` is found only after early inlining.  It must be inlined, frame or no frame. */
#include <stdio.h>

struct node {
    long (*visit)(struct node *);
    struct node *next;
    long value;
} nodes[100];

__attribute__((noipa)) void fill(long *pair, long value)
{
    pair[0] = value;
    pair[1] = value + 1;
}

static inline __attribute__((always_inline)) long weigh(long value)
{
    long pair[2];
    fill(pair, value);
    long weight = pair[0] ^ pair[1];
    for (int i = 0; i < value % 7; i++)
        weight = weight * 3 + i;
    return weight;
}

static inline long apply(long (*function)(long), long value)
{
    return function(value);
}

long last(struct node *node)
{
    return apply(weigh, node->value);
}

long walk(struct node *node)
{
    long own[2];
    fill(own, node->value);
    return node->next->visit(node->next) * 3 % 1001 + apply(weigh, node->value);
}

int main(void)
{
    for (int i = 0; i < 100; i++)
        nodes[i] = (struct node){i < 99 ? walk : last, nodes + i + 1, i};
    long total = 0;
    for (int i = 0; i < 10000; i++)
        total += nodes[i & 7].visit(nodes + (i & 7));
    printf("%ld\n", total);
}
