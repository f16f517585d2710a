#include "blame.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "block_graph.h"
#include "pool_append.h"

/* GCC's ordinary predictors claim about 67%, so one that meets a fair coin stays below this. */
static const double WRONG_ODDS = 0.2;
/* A rare path is wrong too, if it runs this many times more often than guessed. */
static const double WRONG_RARITY = 10;
static const double WRONG_TRIP_FACTOR = 2;
/* A vote this near to the final probability decided it alone. */
static const double SAME_PROBABILITY = 0.0005;

struct time {
    double measured, guessed; /* the latter for one entry to the function */
};

struct ballot {
    const struct pgolens_dump_heuristic *vote;
    const struct pgolens_arc *arc;
    struct ballot *next;
};

/* What is worked out for each node. */
struct facts {
    struct time region; /* of what runs only by way of it, up to the end of the current trip */
    struct ballot *ballots;
    double misplaced; /* by the guesses that its ballots made */
    /* In a loop's header: */
    struct time loop;
    double surplus_exits; /* that the guessed odds of its exits would give, beyond the real ones */
    const struct pgolens_node *likeliest_exit;
    double likeliest_exit_flow;
    const struct pgolens_place *loop_place;
};

struct analysis {
    void **pool, *scratch;
    struct pgolens_block_graph graph;
    struct facts *facts;
    struct pgolens_blame *blame;
};

static struct facts *facts_of(const struct analysis *analysis, const struct pgolens_node *node)
{
    return &analysis->facts[node - analysis->graph.nodes];
}

static double node_count(const struct pgolens_node *node)
{
    return (double)pgolens_sound_count(node->block->count);
}

static double arc_count(const struct pgolens_arc *arc)
{
    return (double)pgolens_sound_count(arc->edge->count);
}

static bool leaves_loop(const struct pgolens_arc *arc)
{
    return !pgolens_loop_contains(arc->source->loop, arc->destination);
}

static void add_time(struct time *sum, struct time part)
{
    sum->measured += part.measured;
    sum->guessed += part.guessed;
}

static struct time block_time(const struct pgolens_dump_block *block)
{
    double cost = pgolens_block_cost(block);
    return (struct time){(double)pgolens_sound_count(block->count) * cost,
                         fmax(block->guessed, 0) * cost};
}

static void measure_overlap(const struct pgolens_dump_function *function,
                            struct pgolens_blame *blame)
{
    struct time all = {0};
    for (size_t i = 0; i < function->block_count; i++)
        add_time(&all, block_time(&function->blocks[i]));
    blame->time = all.measured;
    for (size_t i = 0; i < function->block_count && all.measured > 0 && all.guessed > 0; i++) {
        struct time time = block_time(&function->blocks[i]);
        blame->overlap += fmin(time.measured / all.measured, time.guessed / all.guessed);
    }
    blame->overlap = fmin(blame->overlap, 1);
}

/* What follows a loop runs however the branches inside go, so it is counted to the header. */
static const struct pgolens_node *region_owner(const struct pgolens_node *node)
{
    const struct pgolens_node *owner = node->dominator;
    for (const struct pgolens_node *loop = owner->loop; !pgolens_loop_contains(loop, node);
         loop = loop->outer_loop)
        owner = loop;
    return owner;
}

static void add_up_time(const struct analysis *analysis)
{
    for (size_t i = analysis->graph.reached_count; i-- > 1;) {
        const struct pgolens_node *node = analysis->graph.order[i];
        struct facts *facts = facts_of(analysis, node);
        struct time own = block_time(node->block);
        add_time(&facts->region, own);
        add_time(&facts_of(analysis, region_owner(node))->region, facts->region);
        if (node->loop)
            add_time(&facts_of(analysis, node->loop)->loop, own);
        if (node->outer_loop)
            add_time(&facts_of(analysis, node->outer_loop)->loop, facts->loop);
    }
}

static void note_exits(const struct analysis *analysis, const struct pgolens_node *node)
{
    struct facts *loop = facts_of(analysis, node->loop);
    for (const struct pgolens_arc *arc = node->out; arc; arc = arc->next_out) {
        if (!leaves_loop(arc))
            continue;
        double flow = node->block->guessed * arc->edge->guessed;
        loop->surplus_exits += node_count(node) * arc->edge->guessed - arc_count(arc);
        if (!loop->likeliest_exit || flow > loop->likeliest_exit_flow) {
            loop->likeliest_exit = node;
            loop->likeliest_exit_flow = flow;
        }
    }
}

static bool is_decisive(const struct ballot *ballot)
{
    return fabs(ballot->vote->probability - ballot->arc->edge->guessed) < SAME_PROBABILITY;
}

/* GCC either takes the first of its strong predictors, or combines all of the weak ones. */
static void drop_overruled(struct facts *facts)
{
    for (struct ballot *ballot = facts->ballots; ballot; ballot = ballot->next)
        if (is_decisive(ballot)) {
            facts->ballots = ballot;
            ballot->next = NULL;
        }
}

static bool cast_votes(struct analysis *analysis, const struct pgolens_dump_function *function)
{
    struct ballot *ballots =
        pgolens_pool_array(&analysis->scratch, function->heuristic_count, sizeof *ballots);
    if (!ballots)
        return false;
    for (size_t i = function->heuristic_count; i-- > 0;) {
        const struct pgolens_dump_heuristic *vote = &function->heuristics[i];
        const struct pgolens_node *node = pgolens_block_graph_find(&analysis->graph, vote->source);
        const struct pgolens_arc *arc = node && node->out && node->out->next_out ? node->out : NULL;
        while (arc && arc->edge->destination != vote->destination)
            arc = arc->next_out;
        if (arc) {
            struct facts *facts = facts_of(analysis, node);
            ballots[i] = (struct ballot){vote, arc, facts->ballots};
            facts->ballots = &ballots[i];
        }
    }
    for (size_t i = 0; i < analysis->graph.node_count; i++)
        drop_overruled(&analysis->facts[i]);
    return true;
}

static bool names_heuristic(const struct pgolens_wrong_guess *guess, const char *name)
{
    for (size_t i = 0; i < guess->heuristic_count; i++)
        if (!strcmp(guess->heuristics[i], name))
            return true;
    return false;
}

/* Records GUESS, which the votes at BRANCH made.  BRANCH may be null. */
static bool record(const struct analysis *analysis, struct pgolens_wrong_guess guess,
                   const struct pgolens_node *branch)
{
    struct facts *facts = branch ? facts_of(analysis, branch) : &(struct facts){0};
    facts->misplaced += guess.misplaced;
    for (const struct ballot *ballot = facts->ballots; ballot; ballot = ballot->next) {
        if (names_heuristic(&guess, ballot->vote->name))
            continue;
        const char **name = PGOLENS_APPEND(analysis->pool, guess.heuristics, guess.heuristic_count);
        if (!name)
            return false;
        *name = ballot->vote->name;
    }
    struct pgolens_wrong_guess *slot =
        PGOLENS_APPEND(analysis->pool, analysis->blame->guesses, analysis->blame->guess_count);
    if (slot)
        *slot = guess;
    return slot;
}

/* The time that one more pass along ARC would add. */
static double arm_time(const struct analysis *analysis, const struct pgolens_arc *arc)
{
    const struct pgolens_node *arm = arc->destination;
    double entries = 0, guessed_entries = 0;
    for (const struct pgolens_arc *in = arm->in; in; in = in->next_in) {
        if (pgolens_dominates(arm, in->source))
            continue;
        if (in != arc)
            return 0; /* a join, which runs either way */
        entries = arc_count(in);
        guessed_entries = in->source->block->guessed * in->edge->guessed;
    }
    struct time region = facts_of(analysis, arm)->region;
    if (entries > 0)
        return region.measured / entries;
    return guessed_entries > 0 ? region.guessed / guessed_entries : 0;
}

/* Judges the odds among the edges that stay in the loop; the others belong to its trip count. */
static bool judge_branch(const struct analysis *analysis, const struct pgolens_node *node)
{
    double count = 0, odds = 0;
    for (const struct pgolens_arc *arc = node->out; arc; arc = arc->next_out)
        if (!leaves_loop(arc)) {
            count += arc_count(arc);
            odds += arc->edge->guessed;
        }
    if (count <= 0 || odds <= 0)
        return true;

    struct pgolens_wrong_guess guess = {.kind = PGOLENS_GUESS_BRANCH,
                                        .block = node->block->index,
                                        .place = node->block->place,
                                        .count = pgolens_sound_count(node->block->count)};
    double moved = 0;
    for (const struct pgolens_arc *arc = node->out; arc; arc = arc->next_out) {
        if (leaves_loop(arc))
            continue;
        double guessed = arc->edge->guessed / odds, measured = arc_count(arc) / count;
        moved += fmax(measured - guessed, 0);
        guess.misplaced += fabs(measured - guessed) * count * arm_time(analysis, arc);
        if (measured - guessed > guess.measured - guess.guessed) {
            guess.towards = arc->destination->block;
            guess.guessed = guessed;
            guess.measured = measured;
        }
    }
    guess.misplaced += moved * count; /* the jump itself */
    bool wrong = moved >= WRONG_ODDS || guess.measured > WRONG_RARITY * guess.guessed;
    return !wrong || record(analysis, guess, node);
}

/* The header's executions for each entry that the loop's own exits are to blame for.  GUESSED also
   holds the errors of branches on the way to those exits, and LOCAL does not; where the errors
   cancel, nothing is misplaced.  So it is the one nearer to MEASURED. */
static double blamed_passes(double guessed, double local, double measured)
{
    return fmin(fmax(measured, fmin(guessed, local)), fmax(guessed, local));
}

static bool judge_trips(const struct analysis *analysis, const struct pgolens_node *header,
                        struct pgolens_loop_trips *trips)
{
    const struct facts *facts = facts_of(analysis, header);
    double count = node_count(header), entries = (double)trips->entries;
    double measured = trips->measured + 1, exits = entries + facts->surplus_exits;
    double local = exits > 0 ? count / exits : INFINITY;
    if (!(entries > 0) || !(count > 0) || isnan(trips->guessed))
        return true;
    double guessed = blamed_passes(trips->guessed + 1, local, measured);
    trips->wrong = fmax(guessed / measured, measured / guessed) >= WRONG_TRIP_FACTOR;
    if (!trips->wrong)
        return true;

    /* A body that never ran has no measured time. */
    double pass_time = trips->measured > 0 ? facts->loop.measured / count
                                           : facts->loop.guessed / header->block->guessed;
    struct pgolens_wrong_guess guess = {.kind = PGOLENS_GUESS_LOOP,
                                        .block = trips->header,
                                        .place = trips->place,
                                        .guessed = trips->guessed,
                                        .measured = trips->measured,
                                        .count = pgolens_sound_count(header->block->count),
                                        .misplaced =
                                            fabs(guessed - measured) * entries * pass_time};
    return record(analysis, guess, facts->likeliest_exit);
}

static bool judge_loop(const struct analysis *analysis, const struct pgolens_node *header)
{
    const struct facts *facts = facts_of(analysis, header);
    double entries = 0, guessed_entries = 0;
    for (const struct pgolens_arc *arc = header->in; arc; arc = arc->next_in)
        if (!pgolens_dominates(header, arc->source)) {
            entries += arc_count(arc);
            guessed_entries += arc->source->block->guessed * arc->edge->guessed;
        }
    struct pgolens_loop_trips *trips =
        PGOLENS_APPEND(analysis->pool, analysis->blame->loops, analysis->blame->loop_count);
    if (!trips)
        return false;
    const struct pgolens_node *test = facts->likeliest_exit ? facts->likeliest_exit : header;
    double passes = header->block->guessed / guessed_entries;
    *trips = (struct pgolens_loop_trips){
        .header = header->block->index,
        .depth = (uint32_t)header->depth,
        .place = facts->loop_place ? *facts->loop_place : test->block->place,
        .entries = (uint64_t)fmin(entries, (double)INT64_MAX),
        .guessed = isfinite(passes) && passes > 0 ? fmax(passes - 1, 0) : NAN,
        .measured = entries > 0 ? fmax(node_count(header) / entries - 1, 0) : NAN,
        .time = facts->loop.measured};
    return judge_trips(analysis, header, trips);
}

/* Compares two headers as an outline of the nest would list them. */
static int in_outline_order(const void *left, const void *right)
{
    const struct pgolens_node *a = *(struct pgolens_node *const *)left;
    const struct pgolens_node *b = *(struct pgolens_node *const *)right;
    int deeper = (a->depth > b->depth) - (a->depth < b->depth);
    while (a->depth > b->depth)
        a = a->outer_loop;
    while (b->depth > a->depth)
        b = b->outer_loop;
    if (a == b)
        return deeper;
    while (a->outer_loop != b->outer_loop) {
        a = a->outer_loop;
        b = b->outer_loop;
    }
    return a->block->index < b->block->index ? -1 : 1;
}

static bool judge_loops(struct analysis *analysis, const struct pgolens_dump_function *function)
{
    const struct pgolens_block_graph *graph = &analysis->graph;
    size_t count = 0, size = sizeof(struct pgolens_node *);
    struct pgolens_node **headers =
        pgolens_pool_array(&analysis->scratch, graph->reached_count, size);
    if (!headers)
        return false;
    for (size_t i = 0; i < function->loop_count; i++) {
        const struct pgolens_dump_loop *loop = &function->loops[i];
        const struct pgolens_node *header = pgolens_block_graph_find(graph, loop->header);
        if (header && loop->place.line)
            facts_of(analysis, header)->loop_place = &loop->place;
    }
    for (size_t i = 0; i < graph->reached_count; i++) {
        struct pgolens_node *node = graph->order[i];
        if (node->loop)
            note_exits(analysis, node);
        if (node->loop == node)
            headers[count++] = node;
    }
    qsort((void *)headers, count, size, in_outline_order);
    for (size_t i = 0; i < count; i++)
        if (!judge_loop(analysis, headers[i]))
            return false;
    return true;
}

static bool count_votes(const struct analysis *analysis, const struct pgolens_node *node)
{
    const struct facts *facts = facts_of(analysis, node);
    uint64_t count = pgolens_sound_count(node->block->count);
    double voters = 0;
    for (const struct ballot *ballot = facts->ballots; ballot; ballot = ballot->next)
        voters++;
    for (const struct ballot *ballot = facts->ballots; ballot && count; ballot = ballot->next) {
        struct pgolens_vote *vote =
            PGOLENS_APPEND(analysis->pool, analysis->blame->votes, analysis->blame->vote_count);
        if (!vote)
            return false;
        double probability = ballot->vote->probability;
        uint64_t taken = pgolens_sound_count(ballot->arc->edge->count);
        taken = taken < count ? taken : count;
        *vote = (struct pgolens_vote){
            ballot->vote->name, count, probability >= 0.5 ? taken : count - taken,
            fmax(probability, 1 - probability), facts->misplaced / voters};
    }
    return true;
}

static bool analyse(struct analysis *analysis, const struct pgolens_dump_function *function)
{
    struct pgolens_block_graph *graph = &analysis->graph;
    analysis->facts =
        pgolens_pool_array(&analysis->scratch, function->block_count, sizeof *analysis->facts);
    if (!analysis->facts || !pgolens_block_graph_build(&analysis->scratch, function, graph) ||
        !cast_votes(analysis, function))
        return false;
    if (graph->reached_count)
        analysis->blame->entries = pgolens_sound_count(graph->order[0]->block->count);
    add_up_time(analysis);
    if (!judge_loops(analysis, function))
        return false;
    for (size_t i = 0; i < graph->reached_count; i++)
        if (!judge_branch(analysis, graph->order[i]) || !count_votes(analysis, graph->order[i]))
            return false;
    return true;
}

bool pgolens_blame(void **pool, const struct pgolens_dump_function *function,
                   struct pgolens_blame *blame)
{
    struct analysis analysis = {.pool = pool, .blame = blame};
    *blame = (struct pgolens_blame){0};
    measure_overlap(function, blame);
    bool whole = analyse(&analysis, function);
    pgolens_pool_free(&analysis.scratch);
    return whole;
}
