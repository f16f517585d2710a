#include "lib/selects/recurrence.h"

/* The first trips let chains that span several of them show; the rest are measured. */
enum { WARM_TRIPS = 4, MEASURED_TRIPS = 4 };

/* When each operation's result is ready. */
struct timing {
    double ready[PGOLENS_MOST_OPERATIONS], carried[PGOLENS_MOST_OPERATIONS];
};

static double later(double a, double b)
{
    return a > b ? a : b;
}

static double ready_at(const struct timing *timing, int32_t input)
{
    return input == PGOLENS_NO_INPUT ? 0 : timing->ready[input];
}

/* A predicted branch waits only for the input that it takes. */
static double predicted(const struct timing *timing, const struct pgolens_operation *merge)
{
    return merge->first_share * ready_at(timing, merge->inputs[0]) +
           (1 - merge->first_share) * ready_at(timing, merge->inputs[1]);
}

static void run_trip(const struct pgolens_dependences *loop, bool as_select, struct timing *timing)
{
    for (size_t i = 0; i < loop->count; i++) {
        const struct pgolens_operation *operation = &loop->operations[i];
        double start = 0;
        for (int j = 0; j < PGOLENS_OPERATION_INPUTS; j++)
            start = later(start, ready_at(timing, operation->inputs[j]));
        bool is_choice = operation->kind == PGOLENS_OPERATION_CHOICE;
        if (operation->kind == PGOLENS_OPERATION_CARRIED)
            start = timing->carried[i];
        else if (as_select && is_choice)
            start = later(start, ready_at(timing, loop->condition)) + operation->select_latency;
        else if (as_select && operation->kind == PGOLENS_OPERATION_GUARDED)
            start = later(start, ready_at(timing, loop->condition) + operation->select_latency);
        else if (is_choice || operation->kind == PGOLENS_OPERATION_MERGE)
            start = predicted(timing, operation);
        timing->ready[i] = start + operation->latency;
    }
    for (size_t i = 0; i < loop->count; i++)
        if (loop->operations[i].kind == PGOLENS_OPERATION_CARRIED)
            timing->carried[i] = ready_at(timing, loop->operations[i].inputs[0]);
}

/* Goes on from the first trip. */
static double cycles_per_trip(const struct pgolens_dependences *loop, bool as_select,
                              struct timing *timing)
{
    for (int trip = 1; trip < WARM_TRIPS; trip++)
        run_trip(loop, as_select, timing);
    struct timing warm = *timing;
    for (int trip = 0; trip < MEASURED_TRIPS; trip++)
        run_trip(loop, as_select, timing);
    double slowest = 0;
    for (size_t i = 0; i < loop->count; i++)
        slowest = later(slowest, timing->carried[i] - warm.carried[i]);
    return slowest / MEASURED_TRIPS;
}

struct pgolens_recurrence pgolens_recurrence_of(const struct pgolens_dependences *loop)
{
    struct timing branch = {0}, select = {0};
    struct pgolens_recurrence found = {0};
    run_trip(loop, false, &branch);
    run_trip(loop, true, &select);
    for (size_t i = 0; i < loop->count; i++)
        if (loop->operations[i].kind == PGOLENS_OPERATION_CHOICE)
            found.delay = later(found.delay, select.ready[i] - branch.ready[i]);
    found.as_branch = cycles_per_trip(loop, false, &branch);
    found.as_select = later(cycles_per_trip(loop, true, &select), found.as_branch);
    return found;
}
