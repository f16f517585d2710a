/* What a function would gain from being optimised for one context.  Only differences that can
   change the code count: GCC does the same for a branch taken 55% or 70% of the time. */
#include "lib/contexts/counts.h"

/* A probability must move this far to change the layout or the choice of call targets. */
static const double least_shift = 0.3;

/* A branch also changes in kind when its rare way becomes this many times rarer, or commoner, and
   on one side is not negligible: a select or a branch, a short loop or one to vectorise. */
static const double least_ratio = 8, least_minority = 0.04;

/* In GCC's units of time: a taken jump or a needless select; a call that can then be inlined. */
static const double branch_gain = 2, call_gain = 20;

static double distance(double a, double b)
{
    return a > b ? a - b : b - a;
}

static bool is_much_rarer(double rare, double common)
{
    return common >= least_minority && rare * least_ratio <= common;
}

/* FIRST and END span the arcs that leave one block. */
static double gain_at_branch(const struct pgolens_map_arc *arcs, const uint64_t *own,
                             const uint64_t *other, uint32_t first, uint32_t end)
{
    double own_total = 0, other_total = 0, shift = 0;
    uint32_t likeliest = end;
    for (uint32_t i = first; i < end; i++) {
        if (arcs[i].fake)
            continue;
        own_total += (double)own[i];
        other_total += (double)other[i];
        if (likeliest == end || own[i] > own[likeliest])
            likeliest = i;
    }
    if (own_total == 0 || other_total == 0)
        return 0;
    for (uint32_t i = first; i < end; i++)
        if (!arcs[i].fake)
            shift += distance((double)own[i] / own_total, (double)other[i] / other_total) / 2;
    double own_rest = 1 - (double)own[likeliest] / own_total;
    double other_rest = 1 - (double)other[likeliest] / other_total;
    if (is_much_rarer(own_rest, other_rest) || is_much_rarer(other_rest, own_rest))
        return own_total * branch_gain;
    return shift >= least_shift ? own_total * shift * branch_gain : 0;
}

/* The targets of one call. */
struct targets {
    const struct pgolens_context_target *first, *end;
    double total;
};

/* Those of CALL, which lie at or after FROM. */
static struct targets targets_of(const struct pgolens_context_counts *counts,
                                 const struct pgolens_context_target *from, uint32_t call)
{
    const struct pgolens_context_target *last = counts->targets + counts->target_count;
    while (from < last && from->call < call)
        from++;
    struct targets found = {from, from, 0};
    for (; found.end < last && found.end->call == call; found.end++)
        found.total += (double)found.end->count;
    return found;
}

static double gain_at_call(struct targets own, struct targets other)
{
    const struct pgolens_context_target *top = own.first;
    if (own.total == 0 || other.total == 0)
        return 0;
    for (const struct pgolens_context_target *each = own.first; each < own.end; each++)
        if (each->count > top->count)
            top = each;
    double shift = (double)top->count / own.total;
    for (const struct pgolens_context_target *each = other.first; each < other.end; each++)
        if (each->ident == top->ident)
            shift -= (double)each->count / other.total;
    return shift >= least_shift ? own.total * shift * call_gain : 0;
}

static double gain_at_calls(const struct pgolens_context_counts *counts,
                            const struct pgolens_context_counts *other)
{
    struct targets own = {.end = counts->targets}, others = {.end = other->targets};
    double gain = 0;
    while (own.end < counts->targets + counts->target_count) {
        uint32_t call = own.end->call;
        own = targets_of(counts, own.end, call);
        others = targets_of(other, others.end, call);
        gain += gain_at_call(own, others);
    }
    return gain;
}

double pgolens_counts_gain(const struct pgolens_map_function *function,
                           const struct pgolens_context_counts *counts,
                           const struct pgolens_context_counts *other)
{
    const struct pgolens_map_arc *arcs = function->arcs;
    if (!counts->arcs || !other->arcs)
        return 0;
    double gain = counts->target_count && other->target_count ? gain_at_calls(counts, other) : 0;
    for (uint32_t first = 0, end = 0; first < function->arc_count; first = end) {
        while (end < function->arc_count && arcs[end].source == arcs[first].source)
            end++;
        gain += gain_at_branch(arcs, counts->arcs, other->arcs, first, end);
    }
    return gain;
}
