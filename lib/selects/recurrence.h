/* How long one trip round a loop takes when nothing but dependences holds it up. */
#ifndef PGOLENS_SELECTS_RECURRENCE_H
#define PGOLENS_SELECTS_RECURRENCE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Larger loops are not analysed: each of their sites would cost time in proportion to them. */
enum { PGOLENS_MOST_OPERATIONS = 512 };

enum { PGOLENS_NO_INPUT = -1, PGOLENS_OPERATION_INPUTS = 3 };

enum pgolens_operation_kind {
    PGOLENS_OPERATION_PLAIN,   /* waits for all its inputs */
    PGOLENS_OPERATION_CARRIED, /* is its first input, from the trip before */
    PGOLENS_OPERATION_MERGE,   /* is one of two inputs, chosen by some predicted branch */
    PGOLENS_OPERATION_CHOICE,  /* is one of two inputs, chosen by the site */
    PGOLENS_OPERATION_GUARDED  /* plain, but in a select its operand waits for the condition */
};

/* Inputs are indices of operations: earlier ones, unless the value is carried. */
struct pgolens_operation {
    enum pgolens_operation_kind kind;
    int32_t inputs[PGOLENS_OPERATION_INPUTS];
    double latency;        /* in cycles */
    double select_latency; /* of the conditional move that a choice or a guard needs */
    double first_share;    /* how often a merge or a choice takes its first input */
};

struct pgolens_dependences {
    const struct pgolens_operation *operations;
    size_t count;      /* at most PGOLENS_MOST_OPERATIONS */
    int32_t condition; /* the site's comparison */
};

struct pgolens_recurrence {
    double as_branch, as_select; /* cycles for each trip */
    double delay;                /* how much later a select has its results, on a first trip */
};

struct pgolens_recurrence pgolens_recurrence_of(const struct pgolens_dependences *loop);

#endif
