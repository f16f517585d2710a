/* Those passes ask whether a block is hot.  So GCC's hot threshold is raised while one of them
   runs, and for no other: the code is still vectorised, and compiled for speed. */
#include "plugin/hotness/trim.h"

#include "plugin/explain/decisions.h"
#include "plugin/gcc/differences.h"
#include "plugin/gcc/places.h"
#include "plugin/feedback/plan.h"

namespace pgolens
{
namespace
{

/* Not `cp`: it asks whether a call is hot, but its clones pay in the loops of the callee. */
constexpr const char *growing_passes[] = {"inline", "unswitch",    "lsplit",       "cunroll",
                                          "tracer", "split-paths", "loop2_unroll", "alignments"};

bool is_growing_pass(const char *name)
{
    return name && std::any_of(std::begin(growing_passes), std::end(growing_passes),
                               [&](const char *each) { return strcmp(each, name) == 0; });
}

uint64_t trim_count_of(const plan *in_force)
{
    return in_force && in_force->asked.trim ? in_force->trim_count : 0;
}

} // namespace

uint64_t common_trim_count()
{
    uint64_t lowest = PGOLENS_NO_COUNT;
    bool any = false;
    cgraph_node *node = nullptr;
    FOR_EACH_DEFINED_FUNCTION (node)
        if (const plan *in_force = plan_of(node->decl)) {
            lowest = std::min(lowest, trim_count_of(in_force));
            any = true;
        }
    return any ? lowest : 0;
}

void require_growing_passes()
{
    for (const char *each : growing_passes)
        require_pass(each);
}

uint64_t trim_count_for_pass()
{
    if (!is_growing_pass(current_pass->name))
        return 0;
    return cfun ? trim_count_of(plan_of(current_function_decl)) : common_trim_count();
}

unsigned record_trimming()
{
    uint64_t trim_count = trim_count_of(plan_for_counts()), busiest = 0;
    if (!trim_count)
        return 0;
    double trimmed = 0, hot = 0;
    basic_block block = nullptr;
    FOR_EACH_BB_FN (block, cfun) {
        if (!count_of(block) || !maybe_hot_bb_p(cfun, block))
            continue;
        hot++;
        if (count_of(block) < trim_count) {
            trimmed++;
            busiest = std::max(busiest, count_of(block));
        }
    }
    if (trimmed == 0)
        return 0;
    decision &made = record_for_function(
        PGOLENS_KIND_TRIM, PGOLENS_ACTION_TRIMMED,
        "blocks outside trim-cutoff are not unrolled, copied or inlined into", busiest);
    made.figures = {{"trimmed_blocks", trimmed}, {"hot_blocks", hot}};
    return 0;
}

} // namespace pgolens
