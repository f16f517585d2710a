#include "lib/explain/guess_list.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "pgolens/bytes.h"
#include "lib/support/pool_append.h"
#include "lib/support/source_path.h"

/* A block that merely straddles the hot threshold is no finding. */
static const double WRONG_HEAT_FACTOR = 10;

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

struct lister {
    struct pgolens_guess_list *list;
    const struct pgolens_guess_filter *filter;
    const struct pgolens_dump *dump;
    const struct pgolens_dump_function *function;
};

static bool is_wanted(const struct lister *lister, struct pgolens_place place)
{
    const struct pgolens_guess_filter *filter = lister->filter;
    return !filter || filter->wanted(filter->context, lister->dump->directory, place.file,
                                     lister->function->assembler_name);
}

static bool add_finding(const struct lister *lister, struct pgolens_findings *findings,
                        struct pgolens_bad_guess finding)
{
    void **pool = &lister->list->storage;
    if (!is_wanted(lister, finding.place))
        return true;
    finding.dump = lister->dump;
    finding.function = lister->function;
    finding.path = pgolens_source_path(pool, lister->dump->directory, finding.place.file);
    finding.sites = 1;
    struct pgolens_bad_guess *slot = PGOLENS_APPEND(pool, findings->items, findings->count);
    if (slot)
        *slot = finding;
    return slot && finding.path;
}

static bool add_cause(const struct lister *lister, const struct pgolens_wrong_guess *guess)
{
    bool is_loop = guess->kind == PGOLENS_GUESS_LOOP;
    return add_finding(
        lister, &lister->list->causes,
        (struct pgolens_bad_guess){.kind = is_loop ? PGOLENS_WRONG_LOOP : PGOLENS_WRONG_BRANCH,
                                   .place = guess->place,
                                   .block = guess->block,
                                   .count = guess->count,
                                   .guessed = guess->guessed,
                                   .measured = guess->measured,
                                   .guess = guess,
                                   .misplaced = guess->misplaced,
                                   .imagined = guess->imagined});
}

/* The guess says nothing of how often a function is called, so that is taken as measured. */
static bool add_block(const struct lister *lister, const struct pgolens_dump_block *block,
                      uint64_t entries)
{
    struct pgolens_guess_list *list = lister->list;
    double count = (double)pgolens_sound_count(block->count);
    double guessed = fmax(block->guessed, 0) * (double)entries;
    double threshold = fmax((double)lister->dump->hot_threshold, 1);
    bool hot = count >= threshold;
    if (block->cost == 0 || hot == (guessed >= threshold) ||
        fmax(count, guessed) < WRONG_HEAT_FACTOR * fmin(count, guessed))
        return true;
    return add_finding(lister, hot ? &list->hot_guessed_cold : &list->cold_guessed_hot,
                       (struct pgolens_bad_guess){
                           .kind = hot ? PGOLENS_HOT_GUESSED_COLD : PGOLENS_COLD_GUESSED_HOT,
                           .place = block->place,
                           .block = block->index,
                           .count = pgolens_sound_count(block->count),
                           .guessed = block->guessed,
                           .measured = count / (double)entries,
                           .misplaced = fabs(count - guessed) * pgolens_block_cost(block),
                           .imagined = fmax(guessed - count, 0) * pgolens_block_cost(block)});
}

/* GCC has some fifty predictors, so a linear search will do. */
static bool add_vote(struct pgolens_guess_list *list, const struct pgolens_vote *vote)
{
    size_t i = 0;
    while (i < list->predictor_count && strcmp(list->predictors[i].name, vote->heuristic) != 0)
        i++;
    if (i == list->predictor_count &&
        !PGOLENS_APPEND(&list->storage, list->predictors, list->predictor_count))
        return false;
    struct pgolens_predictor *predictor = &list->predictors[i];
    predictor->name = vote->heuristic;
    predictor->branches++;
    predictor->branches_right += vote->hits >= vote->count - vote->hits;
    predictor->count += (double)vote->count;
    predictor->hits += (double)vote->hits;
    predictor->claimed_hits += vote->claimed * (double)vote->count;
    predictor->misplaced += vote->misplaced;
    list->votes += (double)vote->count;
    return true;
}

static bool add_function(const struct lister *lister)
{
    struct pgolens_guess_list *list = lister->list;
    struct pgolens_listed_function listed = {.dump = lister->dump, .function = lister->function};
    const struct pgolens_blame *blame = &listed.blame;
    if (!pgolens_blame(&list->storage, listed.function, &listed.blame))
        return false;
    list->time += blame->time;
    list->overlap += blame->overlap * blame->time;
    for (size_t i = 0; i < blame->guess_count; i++) {
        listed.misplaced += blame->guesses[i].misplaced;
        if (!add_cause(lister, &blame->guesses[i]))
            return false;
    }
    for (size_t i = 0; i < listed.function->block_count; i++)
        if (!add_block(lister, &listed.function->blocks[i], blame->entries))
            return false;
    if (blame->time <= 0 || !is_wanted(lister, listed.function->place))
        return true;
    for (size_t i = 0; i < blame->vote_count; i++)
        if (!add_vote(list, &blame->votes[i]))
            return false;
    struct pgolens_listed_function *slot =
        PGOLENS_APPEND(&list->storage, list->functions, list->function_count);
    if (slot)
        *slot = listed;
    return slot;
}

static int compare_copies(const struct pgolens_bad_guess *a, const struct pgolens_bad_guess *b)
{
    int order = COMPARE(a->dump, b->dump);
    order = order ? order : COMPARE(a->function, b->function);
    return order ? order : COMPARE(a->block, b->block);
}

/* Without a line number, no two findings are known to share their source. */
static int compare_lines(const struct pgolens_bad_guess *a, const struct pgolens_bad_guess *b)
{
    int order = strcmp(a->path, b->path);
    order = order ? order : COMPARE(a->place.line, b->place.line);
    order = order ? order : COMPARE(a->kind, b->kind);
    return order || a->place.line ? order : compare_copies(a, b);
}

static int by_line(const void *left, const void *right)
{
    const struct pgolens_bad_guess *a = left, *b = right;
    int order = compare_lines(a, b);
    order = order ? order : COMPARE(b->misplaced, a->misplaced);
    return order ? order : compare_copies(a, b);
}

static int worst_first(const void *left, const void *right)
{
    const struct pgolens_bad_guess *a = left, *b = right;
    int order = COMPARE(b->misplaced, a->misplaced);
    return order ? order : compare_lines(a, b);
}

static void rank(struct pgolens_findings *findings)
{
    struct pgolens_bad_guess *items = findings->items;
    size_t kept = 0;
    if (!findings->count)
        return;
    qsort(items, findings->count, sizeof *items, by_line);
    for (size_t i = 0; i < findings->count; i++) {
        if (kept > 0 && !compare_lines(&items[kept - 1], &items[i])) {
            items[kept - 1].misplaced += items[i].misplaced;
            items[kept - 1].imagined += items[i].imagined;
            items[kept - 1].sites++;
        } else {
            items[kept++] = items[i];
        }
    }
    findings->count = kept;
    qsort(items, kept, sizeof *items, worst_first);
}

static int worst_function_first(const void *left, const void *right)
{
    const struct pgolens_listed_function *a = left, *b = right;
    int order = COMPARE(b->misplaced, a->misplaced);
    order = order ? order : COMPARE(b->blame.time, a->blame.time);
    order = order ? order : COMPARE(a->dump, b->dump);
    return order ? order : COMPARE(a->function, b->function);
}

static int busiest_predictor_first(const void *left, const void *right)
{
    const struct pgolens_predictor *a = left, *b = right;
    int order = COMPARE(b->count, a->count);
    return order ? order : strcmp(a->name, b->name);
}

bool pgolens_list_guesses(const struct pgolens_dump *dumps, size_t dump_count,
                          const struct pgolens_guess_filter *filter,
                          struct pgolens_guess_list *list, struct pgolens_error *error)
{
    *list = (struct pgolens_guess_list){0};
    for (const struct pgolens_dump *dump = dumps; dump < dumps + dump_count; dump++)
        for (size_t i = 0; i < dump->function_count; i++)
            if (dump->functions[i].block_count &&
                !add_function(&(struct lister){list, filter, dump, &dump->functions[i]})) {
                pgolens_guess_list_free(list);
                return pgolens_out_of_memory(error);
            }
    list->overlap = list->time > 0 ? list->overlap / list->time : NAN;
    rank(&list->causes);
    rank(&list->hot_guessed_cold);
    rank(&list->cold_guessed_hot);
    if (list->function_count)
        qsort(list->functions, list->function_count, sizeof *list->functions, worst_function_first);
    if (list->predictor_count)
        qsort(list->predictors, list->predictor_count, sizeof *list->predictors,
              busiest_predictor_first);
    return true;
}

void pgolens_guess_list_free(struct pgolens_guess_list *list)
{
    pgolens_pool_free(&list->storage);
    *list = (struct pgolens_guess_list){0};
}
