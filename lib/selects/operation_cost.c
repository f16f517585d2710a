#include "lib/selects/operation_cost.h"

typedef struct pgolens_operation_cost cost;

/* GCC's BRANCH_COST is 3 on the processors that lose about 20 cycles. */
static const double penalty_per_branch_cost = 6.5, least_penalty = 8;

/* A divider starts its next division after about this share of the last one's latency. */
static const double divider_occupancy = 0.3;

static const cost fixed_costs[] = {
    [PGOLENS_COST_NOTHING] = {0, 0},
    [PGOLENS_COST_SIMPLE] = {1, 1},
    [PGOLENS_COST_TWO_STEPS] = {2, 2},
    [PGOLENS_COST_CALL] = {10, 20},
    [PGOLENS_COST_REAL_CONVERSION] = {5, 2},
    /* With the copy that a two-operand move needs. */
    [PGOLENS_COST_INTEGER_SELECT] = {1, 1.5},
    /* A comparison, and three bitwise operations. */
    [PGOLENS_COST_REAL_SELECT] = {3, 4},
    /* Two moves between register files, round a conditional one. */
    [PGOLENS_COST_SELECT_THROUGH_INTEGERS] = {7, 5},
};

struct pgolens_machine pgolens_machine_with(int issue_rate, int branch_cost)
{
    double penalty = penalty_per_branch_cost * branch_cost;
    return (struct pgolens_machine){issue_rate > 1 ? issue_rate : 1,
                                    penalty > least_penalty ? penalty : least_penalty};
}

cost pgolens_cost_of(enum pgolens_operation_class operation, double target_latency,
                     const struct pgolens_machine *machine)
{
    double latency = target_latency > 1 ? target_latency : 1;
    switch (operation) {
    case PGOLENS_COST_LOAD:
        return (cost){pgolens_load_latency(0, 0), 1};
    case PGOLENS_COST_PIPELINED:
        return (cost){latency, 1};
    case PGOLENS_COST_DIVISION_BY_CONSTANT:
        return (cost){latency + 2, 4};
    case PGOLENS_COST_DIVISION:
        return (cost){latency, latency * divider_occupancy * machine->issue_width};
    default:
        return fixed_costs[operation];
    }
}
