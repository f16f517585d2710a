/* TEST:
. "$TESTSUITE/selects/common.bash"
train
optimise "$ARG-select-cutoff=100"
is_select descend 3
*/
#include <stdio.h>
#include <stdlib.h>

#include "stream.h"

enum { NODES = 1 << 21, QUERIES = 1 << 13 };

struct node {
    const struct node *left, *right;
    uint32_t key;
};

/* Both children come with the key, so missing the cache is no reason to keep the branch. */
SITE uintptr_t descend(const struct node *node, uint32_t key)
{
    uintptr_t leaves = 0;
    while (node) {
        const struct node *left = node->left, *right = node->right;
        leaves += left == right;
        node = key < node->key ? left : right;
    }
    return leaves;
}

static const struct node *grow(struct node *nodes, uint32_t low, uint32_t high)
{
    if (low == high)
        return NULL;
    uint32_t middle = (low + high) / 2;
    nodes[middle] = (struct node){grow(nodes, low, middle), grow(nodes, middle + 1, high), middle};
    return &nodes[middle];
}

int main(void)
{
    struct node *nodes = malloc(NODES * sizeof *nodes);
    const struct node *root = grow(nodes, 0, NODES);
    size_t sum = 0;
    for (int i = 0; i < QUERIES; i++)
        sum += descend(root, next_random() % NODES);
    printf("%zu\n", sum);
    free(nodes);
}
