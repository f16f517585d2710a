/* What single operations cost, in the terms of select_cost.h. */
#ifndef PGOLENS_SELECTS_OPERATION_COST_H
#define PGOLENS_SELECTS_OPERATION_COST_H

#include "lib/selects/select_cost.h"

enum pgolens_operation_class {
    PGOLENS_COST_NOTHING,
    PGOLENS_COST_SIMPLE,
    PGOLENS_COST_TWO_STEPS, /* a minimum, a division by a power of two, a value of two registers */
    PGOLENS_COST_LOAD,
    PGOLENS_COST_CALL,
    PGOLENS_COST_REAL_CONVERSION,
    PGOLENS_COST_INTEGER_SELECT,
    PGOLENS_COST_REAL_SELECT,
    PGOLENS_COST_SELECT_THROUGH_INTEGERS,

    /* These go by the latency that the target gives for the instruction. */
    PGOLENS_COST_PIPELINED,
    PGOLENS_COST_DIVISION_BY_CONSTANT, /* that of its multiplication */
    PGOLENS_COST_DIVISION
};

struct pgolens_operation_cost {
    double latency; /* cycles */
    double work;    /* issue slots */
};

/* From GCC's description of the target. */
struct pgolens_machine pgolens_machine_with(int issue_rate, int branch_cost);

struct pgolens_operation_cost pgolens_cost_of(enum pgolens_operation_class operation,
                                              double target_latency,
                                              const struct pgolens_machine *machine);

#endif
