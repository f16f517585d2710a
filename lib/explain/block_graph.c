/* Nothing here recurses: a function may have a hundred thousand blocks in a row. */
#include "lib/explain/block_graph.h"

#include <stdlib.h>

#include "lib/support/pool.h"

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

static int by_destination(const void *left, const void *right)
{
    const struct pgolens_arc *a = left, *b = right;
    return (a->destination > b->destination) - (a->destination < b->destination);
}

/* The search follows the order of the blocks, so a loop's header is its first entry in the source.
 */
static void link_arcs(const struct pgolens_block_graph *graph,
                      const struct pgolens_dump_function *function, struct pgolens_arc *arcs)
{
    size_t count = 0;
    for (size_t i = 0; i < function->edge_count; i++) {
        const struct pgolens_dump_edge *edge = &function->edges[i];
        arcs[count] =
            (struct pgolens_arc){.source = pgolens_block_graph_find(graph, edge->source),
                                 .destination = pgolens_block_graph_find(graph, edge->destination),
                                 .guessed = edge->guessed,
                                 .count = edge->count > 0 ? (double)edge->count : 0,
                                 .abnormal = edge->abnormal};
        count += arcs[count].source && arcs[count].destination;
    }
    qsort(arcs, count, sizeof *arcs, by_destination);
    for (size_t i = count; i-- > 0;) {
        arcs[i].next_out = arcs[i].source->out;
        arcs[i].source->out = &arcs[i];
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
    size_t height = 0, discovered = 0;
    entry->discovery = ++discovered;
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
        if (!next->discovery) {
            next->discovery = ++discovered;
            stack[height++] = (struct visit){next, next->out};
        }
    }
    graph->order = first;
    for (size_t i = 0; i < graph->reached_count; i++)
        graph->order[i]->position = i + 1;
}

/* Puts the arcs into each node in the order of falling source.  A block that a long chain of tests
   all jump to then finds its dominator in one walk up that chain. */
static void link_arcs_in(const struct pgolens_block_graph *graph)
{
    for (size_t i = 0; i < graph->reached_count; i++)
        for (struct pgolens_arc *arc = graph->order[i]->out; arc; arc = arc->next_out) {
            arc->next_in = arc->destination->in;
            arc->destination->in = arc;
        }
}

/* GCC puts no counter on the edges of a computed goto, and books their flow as calls of the
   function.  It is what reaches their destinations by no other way. */
static void fill_uncounted_arc(const struct pgolens_node *node)
{
    struct pgolens_arc *uncounted = NULL;
    double missing = (double)node->block->count;
    for (struct pgolens_arc *arc = node->in; arc; arc = arc->next_in) {
        missing -= arc->count;
        if (arc->abnormal &&
            (!uncounted || arc->source->block->count > uncounted->source->block->count))
            uncounted = arc;
    }
    if (uncounted && missing > 0)
        uncounted->count += missing;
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

/* Without side entries, one round of the method of Cooper, Harvey and Kennedy is enough. */
static void find_dominator(struct pgolens_node *node)
{
    for (const struct pgolens_arc *arc = node->in; arc; arc = arc->next_in)
        if (!pgolens_is_back_arc(arc) && !arc->side_entry)
            node->dominator =
                node->dominator ? common_dominator(node->dominator, arc->source) : arc->source;
}

/* Whether the search came to BELOW by way of ABOVE. */
static bool descends(const struct pgolens_node *below, const struct pgolens_node *above)
{
    return below->discovery >= above->discovery && below->position >= above->position;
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
        for (struct pgolens_arc *arc = node->in; arc; arc = arc->next_in) {
            if (!descends(arc->source, header)) {
                arc->side_entry |= node != header;
                continue;
            }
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
    if (!graph->nodes || !graph->order || !arcs || !stack)
        return false;
    for (size_t i = 0; i < count; i++)
        graph->nodes[i].block = &function->blocks[i];
    qsort(graph->nodes, count, sizeof *graph->nodes, by_index);
    link_arcs(graph, function, arcs);

    struct pgolens_node *entry = pgolens_block_graph_find(graph, PGOLENS_ENTRY_BLOCK);
    if (entry)
        order_nodes(graph, entry, stack);
    link_arcs_in(graph);
    find_loops(graph, stack);
    for (size_t i = 0; i < graph->reached_count; i++) {
        find_dominator(graph->order[i]);
        fill_uncounted_arc(graph->order[i]);
    }
    return true;
}
