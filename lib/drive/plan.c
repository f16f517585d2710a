#include "lib/drive/plan.h"

#include "lib/support/cursor.h"
#include "lib/support/pool_append.h"

void pgolens_build_plan_write(const struct pgolens_build_plan *plan, struct pgolens_bytes *out)
{
    pgolens_bytes_varint(out, plan->phase);
    pgolens_bytes_string(out, plan->home);
    pgolens_bytes_string(out, plan->plugin);
    for (size_t i = 0; i < plan->argument_count; i++)
        pgolens_bytes_string(out, plan->arguments[i]);
}

bool pgolens_build_plan_read(const struct pgolens_bytes *file, void **pool,
                             struct pgolens_build_plan *plan)
{
    struct pgolens_cursor in = pgolens_cursor_over(file->data, file->size);
    *plan = (struct pgolens_build_plan){.phase = pgolens_cursor_index(&in, PGOLENS_PHASES)};
    plan->home = pgolens_cursor_string(&in);
    plan->plugin = pgolens_cursor_string(&in);
    while (!in.failed && in.left > 0)
        if (!PGOLENS_PUSH(pool, plan->arguments, plan->argument_count, pgolens_cursor_string(&in)))
            return false;
    return !in.failed;
}
