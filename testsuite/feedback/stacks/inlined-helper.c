/* `walk` keeps its tail call only if `mix` is inlined, since it hands over a local's address. */
#include <stdio.h>
#include <stdlib.h>

struct node {
    long (*visit)(struct node *, long);
    struct node *next;
    long value;
};
FILE *trace;

#define ROUND(bits) *state = (*state ^ *state >> (bits)) * 31 + value
#define ROUNDS(bits) ROUND(bits), ROUND((bits) + 2), ROUND((bits) + 4), ROUND((bits) + 6)

static inline void mix(unsigned long *state, long value, FILE *log)
{
    if (log)
        fwrite(state, sizeof *state, 1, log);
    ROUNDS(3), ROUNDS(11), ROUNDS(19);
}

long last(struct node *node, long sum)
{
    unsigned long state = sum;
    mix(&state, 1, trace);
    return state;
}

long walk(struct node *node, long sum)
{
    unsigned long state = sum;
    mix(&state, node->value, NULL);
    return node->next->visit(node->next, state);
}

int main(int argc, char **argv)
{
    int size = argc > 1 ? 2000000 : 1000;
    struct node *nodes = malloc(size * sizeof *nodes);
    for (int i = 0; i < size; i++)
        nodes[i] = (struct node){i < size - 1 ? walk : last, nodes + i + 1, i};
    unsigned long total = 0;
    for (int i = 0; i < 1 + 1000000 / size; i++)
        total += nodes[i & 7].visit(nodes + (i & 7), i);
    printf("%lu\n", total);
}
