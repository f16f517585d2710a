/* What a function saves when some of its parameters are constants, or point to constants.  The
   counts cannot show that: its branches may go alike for every caller. */
#ifndef PGOLENS_CONTEXTS_CONSTANTS_H
#define PGOLENS_CONTEXTS_CONSTANTS_H

#include <stddef.h>
#include <stdint.h>

/* Bit N stands for parameter N.  Later ones are never taken for constants. */
typedef uint16_t pgolens_parameters;
enum { PGOLENS_MOST_PARAMETERS = 16 };

/* The arguments of a call, in terms of the parameters of the function that makes it. */
struct pgolens_passed {
    pgolens_parameters may_be_constant;
    pgolens_parameters needs[PGOLENS_MOST_PARAMETERS]; /* 0 for one that always is */
};

enum pgolens_fold_kind {
    PGOLENS_FOLD_WHOLE,    /* the statement goes */
    PGOLENS_FOLD_DIVISOR,  /* it becomes a multiplication, or a shift */
    PGOLENS_FOLD_FACTOR,   /* of a multiplication or a shift, which may become simpler */
    PGOLENS_FOLD_COPY_SIZE /* of memcpy and its kin, which become moves */
};

/* Statements of one block that become cheaper once all of NEEDS are constants. */
struct pgolens_fold {
    uint32_t block;
    uint32_t loop, before_loop; /* the header of a loop that must be unrolled first, or else 0 */
    uint32_t needs;
    uint32_t saving;
};

/* The `saving` for one statement that takes TIME, in GCC's units. */
uint32_t pgolens_fold_saving(enum pgolens_fold_kind kind, uint32_t time);

/* The constant parameters of the callee, given those of the caller. */
pgolens_parameters pgolens_constants_passed(const struct pgolens_passed *call,
                                            pgolens_parameters of_caller);

/* The time saved, in GCC's units, by a function whose blocks ran as often as BLOCKS says. */
double pgolens_folding_gain(const struct pgolens_fold *folds, size_t fold_count,
                            pgolens_parameters constants, const uint64_t *blocks,
                            uint32_t block_count);

#endif
