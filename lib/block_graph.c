/* Nothing here recurses: a function may have a hundred thousand blocks in a row. */
#include "block_graph.h"

#include <stdlib.h>

#include "pool.h"

static int by_index(const void *left, const void *right)
{
    uint32_t a = ((const struct pgolens_node *)left)->block->index;
    uint32_t b = ((const struct pgolens_node *)right)->block->index;
    return (a > b) - (a < b);
}

struct pgolens_node *pgolens_block_graph_find(const struct pgolens_block_graph *graph,
                                              uint32_t index)
{
    struct pgolens_dump_block block = {.index = index};
    struct pgolens_node key = {.block = &block};
    return bsearch(&key, graph->nodes, graph->node_count, sizeof key, by_index);
}

static void link_arcs(struct pgolens_block_graph *graph,
                      const struct pgolens_dump_function *function, struct pgolens_arc *arcs)
{
    for (size_t i = function->edge_count; i-- > 0;) {
        const struct pgolens_dump_edge *edge = &function->edges[i];
        struct pgolens_node *source = pgolens_block_graph_find(graph, edge->source);
        struct pgolens_node *destination = pgolens_block_graph_find(graph, edge->destination);
        if (!source || !destination)
            continue;
        arcs[i] = (struct pgolens_arc){source, destination, source->out, destination->in, edge};
        source->out = destination->in = &arcs[i];
    }
}

struct visit {
    struct pgolens_node *node;
    const struct pgolens_arc *next;
};

static void order_nodes(struct pgolens_block_graph *graph, struct pgolens_node *entry,
                        struct visit *stack)
{
    struct pgolens_node **first = graph->order + graph->node_count;
    size_t height = 0;
    entry->position = 1;
    stack[height++] = (struct visit){entry, entry->out};
    while (height > 0) {
        struct visit *top = &stack[height - 1];
        if (!top->next) {
            *--first = stack[--height].node;
            graph->reached_count++;
            continue;
        }
        struct pgolens_node *next = top->next->destination;
        top->next = top->next->next_out;
        if (!next->position) {
            next->position = 1;
            stack[height++] = (struct visit){next, next->out};
        }
    }
    graph->order = first;
    for (size_t i = 0; i < graph->reached_count; i++)
        graph->order[i]->position = i + 1;
}

/* Puts the arcs into each node in the order of falling source.  A block that a long chain of tests
   all jump to then finds its dominator in one walk up that chain. */
static void order_arcs(const struct pgolens_block_graph *graph)
{
    for (size_t i = 0; i < graph->node_count; i++)
        graph->nodes[i].in = NULL;
    for (size_t i = 0; i < graph->reached_count; i++)
        for (struct pgolens_arc *arc = graph->order[i]->out; arc; arc = arc->next_out) {
            arc->next_in = arc->destination->in;
            arc->destination->in = arc;
        }
}

static struct pgolens_node *common_dominator(struct pgolens_node *a, struct pgolens_node *b)
{
    while (a != b) {
        if (a->position > b->position)
            a = a->dominator;
        else
            b = b->dominator;
    }
    return a;
}

/* One round of the iteration of Cooper, Harvey and Kennedy.  Tells whether anything changed. */
static bool refine_dominators(const struct pgolens_block_graph *graph)
{
    bool changed = false;
    for (size_t i = 1; i < graph->reached_count; i++) {
        struct pgolens_node *node = graph->order[i], *found = NULL;
        for (const struct pgolens_arc *arc = node->in; arc; arc = arc->next_in)
            if (arc->source->dominator || arc->source->position == 1)
                found = found ? common_dominator(found, arc->source) : arc->source;
        changed |= found != node->dominator;
        node->dominator = found;
    }
    return changed;
}

static void number_dominator_tree(const struct pgolens_block_graph *graph, size_t *taken)
{
    for (size_t i = graph->reached_count; i-- > 0;) {
        struct pgolens_node *node = graph->order[i];
        node->dominated_count++;
        if (node->dominator)
            node->dominator->dominated_count += node->dominated_count;
    }
    for (size_t i = 1; i < graph->reached_count; i++) {
        struct pgolens_node *node = graph->order[i];
        size_t *before = &taken[node->dominator->position - 1];
        node->first_dominated = node->dominator->first_dominated + 1 + *before;
        *before += node->dominated_count;
    }
}

bool pgolens_dominates(const struct pgolens_node *above, const struct pgolens_node *below)
{
    return below->position && below->first_dominated >= above->first_dominated &&
           below->first_dominated < above->first_dominated + above->dominated_count;
}

/* What stands for NODE in a loop further out: itself, or the outermost header found around it. */
static struct pgolens_node *outermost(struct pgolens_node *node)
{
    node = node->loop ? node->loop : node;
    while (node->outer_loop)
        node = node->outer_loop;
    return node;
}

/* Walks back from the latches of HEADER, if it has any.  Inner loops must have been found. */
static void find_loop(struct pgolens_node *header, struct visit *stack)
{
    size_t height = 0;
    stack[height++].node = header;
    while (height > 0) {
        const struct pgolens_node *node = stack[--height].node;
        for (const struct pgolens_arc *arc = node->in; arc; arc = arc->next_in) {
            if (!pgolens_dominates(header, arc->source))
                continue;
            header->loop = header;
            struct pgolens_node *member = outermost(arc->source);
            if (member == header)
                continue;
            if (member->loop)
                member->outer_loop = header;
            else
                member->loop = header;
            stack[height++].node = member;
        }
    }
}

static void find_loops(const struct pgolens_block_graph *graph, struct visit *stack)
{
    for (size_t i = graph->reached_count; i-- > 0;)
        find_loop(graph->order[i], stack);
    for (size_t i = 0; i < graph->reached_count; i++) {
        struct pgolens_node *node = graph->order[i];
        if (node->loop == node)
            node->depth = 1 + (node->outer_loop ? node->outer_loop->depth : 0);
        else if (node->loop)
            node->depth = node->loop->depth;
    }
}

bool pgolens_loop_contains(const struct pgolens_node *header, const struct pgolens_node *node)
{
    const struct pgolens_node *loop = node->loop;
    while (header && loop && loop->depth > header->depth)
        loop = loop->outer_loop;
    return !header || loop == header;
}

bool pgolens_block_graph_build(void **pool, const struct pgolens_dump_function *function,
                               struct pgolens_block_graph *graph)
{
    size_t count = function->block_count;
    *graph = (struct pgolens_block_graph){
        .node_count = count,
        .nodes = pgolens_pool_array(pool, count, sizeof *graph->nodes),
        .order = pgolens_pool_array(pool, count, sizeof(struct pgolens_node *))};
    struct pgolens_arc *arcs = pgolens_pool_array(pool, function->edge_count, sizeof *arcs);
    struct visit *stack = pgolens_pool_array(pool, count, sizeof *stack);
    size_t *taken = pgolens_pool_array(pool, count, sizeof *taken);
    if (!graph->nodes || !graph->order || !arcs || !stack || !taken)
        return false;
    for (size_t i = 0; i < count; i++)
        graph->nodes[i].block = &function->blocks[i];
    qsort(graph->nodes, count, sizeof *graph->nodes, by_index);
    link_arcs(graph, function, arcs);

    struct pgolens_node *entry = pgolens_block_graph_find(graph, PGOLENS_ENTRY_BLOCK);
    if (entry)
        order_nodes(graph, entry, stack);
    order_arcs(graph);
    while (refine_dominators(graph))
        continue;
    number_dominator_tree(graph, taken);
    find_loops(graph, stack);
    return true;
}
