#include "lib/tune/space.h"

const struct pgolens_setting pgolens_drastic_setting = {
    {[PGOLENS_KNOB_HOT] = "hot=0", [PGOLENS_KNOB_COLD] = "cold=0.0001"}};

/* Counts the moves, and gives the one with that NUMBER to FOUND. */
static size_t walk_moves(size_t number, struct pgolens_move *found)
{
    size_t count = 0;
    bool more = true;
    for (unsigned turn = 0; more; turn++) {
        more = false;
        for (size_t i = 0; i < pgolens_argument_count; i++)
            for (size_t j = 0; j < PGOLENS_MOST_TRIES; j++) {
                const struct pgolens_try *each = &pgolens_arguments[i].tries[j];
                more |= each->turn > turn;
                if (each->argument && each->turn == turn && count++ == number)
                    *found = (struct pgolens_move){pgolens_arguments[i].knob, each->argument};
            }
    }
    return count;
}

size_t pgolens_move_count(void)
{
    struct pgolens_move first;
    return walk_moves(0, &first);
}

struct pgolens_move pgolens_move_at(size_t number)
{
    struct pgolens_move move = {0};
    walk_moves(number, &move);
    return move;
}
