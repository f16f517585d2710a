/* What a command of pgolens asks of every compiler that runs under it. */
#ifndef PGOLENS_DRIVE_PLAN_H
#define PGOLENS_DRIVE_PLAN_H

#include "pgolens/bytes.h"

/* The variable that names the folder which holds the plan and the journal. */
#define PGOLENS_SESSION_VARIABLE "PGOLENS_SESSION"
#define PGOLENS_PLAN_NAME "plan"
/* Set for all that a driver runs, once it has its flags. */
#define PGOLENS_DRIVER_VARIABLE "PGOLENS_DRIVER"

enum pgolens_phase { PGOLENS_PHASE_PLAIN, PGOLENS_PHASE_TRAIN, PGOLENS_PHASE_USE, PGOLENS_PHASES };

struct pgolens_build_plan {
    enum pgolens_phase phase;
    const char *home;   /* the folder of the command, from which plugins are looked for */
    const char *plugin; /* the one that the user named, or "" */
    size_t argument_count;
    const char **arguments; /* the plugin's, as KEY or KEY=VALUE */
};

void pgolens_build_plan_write(const struct pgolens_build_plan *plan, struct pgolens_bytes *out);

/* PLAN points into FILE and POOL. */
bool pgolens_build_plan_read(const struct pgolens_bytes *file, void **pool,
                             struct pgolens_build_plan *plan);

#endif
