#include "lib/contexts/constants.h"

#include <stdbool.h>

enum {
    SAVINGS_PER_UNIT = 2,

    /* GCC unrolls a loop of this many trips completely.  Its header runs once more. */
    MOST_UNROLLED_TRIPS = 16,

    /* GCC's time for a copy is that of the call; the library takes as long again. */
    LIBRARY_COPY_TIME = 10
};

uint32_t pgolens_fold_saving(enum pgolens_fold_kind kind, uint32_t time)
{
    switch (kind) {
    case PGOLENS_FOLD_DIVISOR:
        return time * SAVINGS_PER_UNIT * 3 / 4;
    case PGOLENS_FOLD_FACTOR:
        return SAVINGS_PER_UNIT / 2;
    case PGOLENS_FOLD_COPY_SIZE:
        return (time + LIBRARY_COPY_TIME) * SAVINGS_PER_UNIT;
    default:
        return time * SAVINGS_PER_UNIT;
    }
}

pgolens_parameters pgolens_constants_passed(const struct pgolens_passed *call,
                                            pgolens_parameters of_caller)
{
    pgolens_parameters constants = 0;
    for (unsigned i = 0; i < PGOLENS_MOST_PARAMETERS; i++)
        if (!(call->needs[i] & ~of_caller))
            constants |= 1U << i;
    return constants & call->may_be_constant;
}

static bool is_unrolled(const struct pgolens_fold *fold, const uint64_t *blocks)
{
    return !fold->loop || (double)blocks[fold->loop] <=
                              (double)blocks[fold->before_loop] * (MOST_UNROLLED_TRIPS + 1);
}

double pgolens_folding_gain(const struct pgolens_fold *folds, size_t fold_count,
                            pgolens_parameters constants, const uint64_t *blocks,
                            uint32_t block_count)
{
    double saved = 0;
    for (size_t i = 0; i < fold_count; i++) {
        const struct pgolens_fold *fold = &folds[i];
        if (!(fold->needs & ~constants) && fold->block < block_count && fold->loop < block_count &&
            fold->before_loop < block_count && is_unrolled(fold, blocks))
            saved += (double)blocks[fold->block] * fold->saving;
    }
    return saved / SAVINGS_PER_UNIT;
}
