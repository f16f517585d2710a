#include "lib/explain/blame.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "lib/explain/block_graph.h"
#include "lib/support/pool_append.h"

/* GCC's ordinary predictors claim about 67%, so one that meets a fair coin stays below this. */
static const double WRONG_ODDS = 0.2;
/* A rare path is wrong too, if it runs this many times more often than guessed. */
static const double WRONG_RARITY = 10;
static const double WRONG_TRIP_FACTOR = 2;
/* A vote this near to the final probability decided it alone. */
static const double SAME_PROBABILITY = 0.0005;

/* Of time, or of executions. */
struct amount {
    double measured, guessed; /* the latter for one entry to the function */
};

struct ballot {
    const struct pgolens_dump_heuristic *vote;
    const struct pgolens_arc *arc;
    struct ballot *next;
};

/* What is worked out for each node. */
struct facts {
    struct amount
        region; /* time of what runs only by way of it, up to the end of the current trip */
    struct ballot *ballots;
    double misplaced; /* by the guesses that its ballots made */
    /* In a loop's header: */
    struct amount loop; /* time */
    struct amount entries, returns;
    double surplus_exits; /* that the guessed odds of its exits would give, beyond the real ones */
    const struct pgolens_node *likeliest_exit;
    double likeliest_exit_flow;
    const struct pgolens_place *gcc_place, *place;
};

struct analysis {
    void **pool, *scratch;
    const struct pgolens_dump_function *function;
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

static uint64_t whole_count(double count)
{
    return (uint64_t)fmin(count, 0x1p63);
}

static bool leaves_loop(const struct pgolens_arc *arc)
{
    return !pgolens_loop_contains(arc->source->loop, arc->destination);
}

static void add_amount(struct amount *sum, struct amount part)
{
    sum->measured += part.measured;
    sum->guessed += part.guessed;
}

static struct amount block_time(const struct pgolens_dump_block *block)
{
    double cost = pgolens_block_cost(block);
    return (struct amount){(double)pgolens_sound_count(block->count) * cost,
                           fmax(block->guessed, 0) * cost};
}

static void measure_overlap(const struct pgolens_dump_function *function,
                            struct pgolens_blame *blame)
{
    struct amount all = {0};
    for (size_t i = 0; i < function->block_count; i++)
        add_amount(&all, block_time(&function->blocks[i]));
    blame->time = all.measured;
    for (size_t i = 0; i < function->block_count && all.measured > 0 && all.guessed > 0; i++) {
        struct amount time = block_time(&function->blocks[i]);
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
        struct amount own = block_time(node->block);
        add_amount(&facts->region, own);
        add_amount(&facts_of(analysis, region_owner(node))->region, facts->region);
        if (node->loop)
            add_amount(&facts_of(analysis, node->loop)->loop, own);
        if (node->outer_loop)
            add_amount(&facts_of(analysis, node->outer_loop)->loop, facts->loop);
    }
}

static bool same_line(const struct pgolens_place *a, const struct pgolens_place *b)
{
    return a->line == b->line && !strcmp(a->file, b->file);
}

/* A loop is shown at one of its exit tests: where GCC places it, or else at the first. */
static void note_exit(const struct analysis *analysis, const struct pgolens_arc *arc)
{
    const struct pgolens_node *test = arc->source;
    const struct pgolens_place *place = &test->block->place;
    struct facts *loop = facts_of(analysis, test->loop);
    double flow = test->block->guessed * arc->guessed;
    loop->surplus_exits += node_count(test) * arc->guessed - arc->count;
    if (!loop->likeliest_exit || flow > loop->likeliest_exit_flow) {
        loop->likeliest_exit = test;
        loop->likeliest_exit_flow = flow;
    }
    if (arc->guessed > 0 && !same_line(place, &analysis->function->place) &&
        (!loop->place || (loop->gcc_place && same_line(place, loop->gcc_place))))
        loop->place = place;
}

static void note_arc(const struct analysis *analysis, const struct pgolens_arc *arc)
{
    struct amount flow = {arc->count, arc->source->block->guessed * arc->guessed};
    if (leaves_loop(arc))
        note_exit(analysis, arc);
    if (pgolens_is_back_arc(arc))
        add_amount(&facts_of(analysis, arc->destination)->returns, flow);
    for (const struct pgolens_node *loop = arc->destination->loop;
         !pgolens_loop_contains(loop, arc->source); loop = loop->outer_loop)
        add_amount(&facts_of(analysis, loop)->entries, flow);
}

static bool is_decisive(const struct ballot *ballot)
{
    return fabs(ballot->vote->probability - ballot->arc->guessed) < SAME_PROBABILITY;
}

/* Between two ways, GCC either takes the first of its strong predictors or combines the weak ones.
   Among more, it ignores the weak ones. */
static void drop_overruled(const struct pgolens_node *node, struct facts *facts)
{
    struct ballot *decisive = facts->ballots;
    while (decisive && !is_decisive(decisive))
        decisive = decisive->next;
    if (decisive)
        decisive->next = NULL;
    if (decisive || (facts->ballots && node->out->next_out->next_out))
        facts->ballots = decisive;
}

static bool cast_votes(struct analysis *analysis)
{
    const struct pgolens_dump_function *function = analysis->function;
    struct ballot *ballots =
        pgolens_pool_array(&analysis->scratch, function->heuristic_count, sizeof *ballots);
    if (!ballots)
        return false;
    for (size_t i = function->heuristic_count; i-- > 0;) {
        const struct pgolens_dump_heuristic *vote = &function->heuristics[i];
        const struct pgolens_node *node = pgolens_block_graph_find(&analysis->graph, vote->source);
        const struct pgolens_arc *arc = node && node->out && node->out->next_out ? node->out : NULL;
        while (arc && arc->destination->block->index != vote->destination)
            arc = arc->next_out;
        if (arc) {
            struct facts *facts = facts_of(analysis, node);
            ballots[i] = (struct ballot){vote, arc, facts->ballots};
            facts->ballots = &ballots[i];
        }
    }
    for (size_t i = 0; i < analysis->graph.node_count; i++)
        drop_overruled(&analysis->graph.nodes[i], &analysis->facts[i]);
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
        if (pgolens_is_back_arc(in) || in->side_entry)
            continue;
        if (in != arc)
            return 0; /* a join, which runs either way */
        entries = in->count;
        guessed_entries = in->source->block->guessed * in->guessed;
    }
    struct amount region = facts_of(analysis, arm)->region;
    if (entries > 0)
        return region.measured / entries;
    return guessed_entries > 0 ? region.guessed / guessed_entries : 0;
}

/* A block with no place of its own has its function's, and is passed by its only way out. */
static const struct pgolens_place *first_line_from(const struct analysis *analysis,
                                                   const struct pgolens_node *node)
{
    enum { MOST_STEPS = 8 };
    for (int step = 0; step < MOST_STEPS; step++) {
        if (node->block->place.line && !same_line(&node->block->place, &analysis->function->place))
            return &node->block->place;
        if (!node->out || node->out->next_out)
            break;
        node = node->out->destination;
    }
    return NULL;
}

/* Judges the odds among the edges that stay in the loop; the others belong to its trip count. */
static bool judge_branch(const struct analysis *analysis, const struct pgolens_node *node)
{
    double count = 0, odds = 0;
    for (const struct pgolens_arc *arc = node->out; arc; arc = arc->next_out)
        if (!leaves_loop(arc)) {
            count += arc->count;
            odds += arc->guessed;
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
        double guessed = arc->guessed / odds, measured = arc->count / count;
        moved += fmax(measured - guessed, 0);
        double error = (measured - guessed) * count * arm_time(analysis, arc);
        guess.misplaced += fabs(error);
        guess.imagined += fmax(-error, 0);
        if (measured - guessed > guess.measured - guess.guessed) {
            guess.towards = arc->destination->block;
            guess.leads_to = first_line_from(analysis, arc->destination);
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
    if (isnan(trips->measured) || isnan(trips->guessed))
        return true;
    double entries = facts->entries.measured, passes = entries + facts->returns.measured;
    double measured = trips->measured + 1, exits = entries + facts->surplus_exits;
    double local = exits > 0 ? passes / exits : INFINITY;
    double guessed = blamed_passes(trips->guessed + 1, local, measured);
    trips->wrong = fmax(guessed / measured, measured / guessed) >= WRONG_TRIP_FACTOR;
    if (!trips->wrong)
        return true;

    /* A body that never ran has no measured time. */
    double pass_time = trips->measured > 0 ? facts->loop.measured / passes
                                           : facts->loop.guessed /
                                                 (facts->entries.guessed + facts->returns.guessed);
    struct pgolens_wrong_guess guess = {.kind = PGOLENS_GUESS_LOOP,
                                        .block = trips->header,
                                        .place = trips->place,
                                        .guessed = trips->guessed,
                                        .measured = trips->measured,
                                        .count = pgolens_sound_count(header->block->count),
                                        .misplaced =
                                            fabs(guessed - measured) * entries * pass_time};
    guess.imagined = guessed > measured ? guess.misplaced : 0;
    return record(analysis, guess, facts->likeliest_exit);
}

static double trips_of(double returns, double entries)
{
    return entries > 0 && isfinite(returns / entries) ? fmax(returns / entries, 0) : NAN;
}

static bool judge_loop(const struct analysis *analysis, const struct pgolens_node *header)
{
    const struct facts *facts = facts_of(analysis, header);
    const struct pgolens_place *place = facts->place ? facts->place : facts->gcc_place;
    struct pgolens_loop_trips *trips =
        PGOLENS_APPEND(analysis->pool, analysis->blame->loops, analysis->blame->loop_count);
    if (!trips)
        return false;
    *trips = (struct pgolens_loop_trips){
        .header = header->block->index,
        .depth = (uint32_t)header->depth,
        .place = place ? *place : header->block->place,
        .entries = whole_count(facts->entries.measured),
        .guessed = trips_of(facts->returns.guessed, facts->entries.guessed),
        .measured = trips_of(facts->returns.measured, facts->entries.measured),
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

static bool judge_loops(struct analysis *analysis)
{
    const struct pgolens_dump_function *function = analysis->function;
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
            facts_of(analysis, header)->gcc_place = &loop->place;
    }
    for (size_t i = 0; i < graph->reached_count; i++) {
        struct pgolens_node *node = graph->order[i];
        for (const struct pgolens_arc *arc = node->out; arc; arc = arc->next_out)
            note_arc(analysis, arc);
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
        if (ballot->vote->probability == 0.5)
            continue;
        struct pgolens_vote *vote =
            PGOLENS_APPEND(analysis->pool, analysis->blame->votes, analysis->blame->vote_count);
        if (!vote)
            return false;
        double probability = ballot->vote->probability;
        uint64_t taken = ballot->arc->count < (double)count ? (uint64_t)ballot->arc->count : count;
        *vote = (struct pgolens_vote){
            ballot->vote->name, count, probability >= 0.5 ? taken : count - taken,
            fmax(probability, 1 - probability), facts->misplaced / voters};
    }
    return true;
}

static bool analyse(struct analysis *analysis)
{
    const struct pgolens_dump_function *function = analysis->function;
    struct pgolens_block_graph *graph = &analysis->graph;
    analysis->facts =
        pgolens_pool_array(&analysis->scratch, function->block_count, sizeof *analysis->facts);
    if (!analysis->facts || !pgolens_block_graph_build(&analysis->scratch, function, graph) ||
        !cast_votes(analysis))
        return false;
    /* Not the entry's own count, which GCC swells with computed gotos. */
    if (graph->reached_count && graph->order[0]->out)
        analysis->blame->entries = whole_count(graph->order[0]->out->count);
    add_up_time(analysis);
    if (!judge_loops(analysis))
        return false;
    for (size_t i = 0; i < graph->reached_count; i++)
        if (!judge_branch(analysis, graph->order[i]) || !count_votes(analysis, graph->order[i]))
            return false;
    return true;
}

bool pgolens_blame(void **pool, const struct pgolens_dump_function *function,
                   struct pgolens_blame *blame)
{
    struct analysis analysis = {.pool = pool, .function = function, .blame = blame};
    *blame = (struct pgolens_blame){0};
    measure_overlap(function, blame);
    bool whole = analyse(&analysis);
    pgolens_pool_free(&analysis.scratch);
    return whole;
}
