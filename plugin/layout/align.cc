#include "plugin/feedback/plan.h"

#include "plugin/layout/align.h"

#include "plugin/explain/decisions.h"
#include "plugin/gcc/per_function.h"
#include "plugin/layout/scope.h"

#include "flags.h"

extern "C" {
#include "lib/layout/align.h"
}

namespace pgolens
{
namespace
{

struct loop_alignment {
    int wanted;
    std::unique_ptr<align_flags> set_aside; /* GCC's own */
};

per_function<loop_alignment> loops;

/* A named section may be a table of functions that someone steps through. */
bool user_chose_alignment()
{
    const gcc_options &set = global_options_set;
    tree function = current_function_decl;
    return set.x_str_align_functions || set.x_str_align_loops || !flag_align_functions ||
           !flag_align_loops || DECL_USER_ALIGN(function) ||
           lookup_attribute("section", DECL_ATTRIBUTES(function));
}

} // namespace

unsigned align_function()
{
    const plan *in_force = plan_for_layout(&settings::align);
    if (!in_force || user_chose_alignment())
        return 0;
    uint64_t count = largest_hot_count();
    pgolens_alignment wanted = pgolens_decide_alignment(count, in_force->inline_count);
    if (!wanted.function)
        return 0;
    loops->wanted = wanted.loops;
    SET_DECL_ALIGN(current_function_decl, std::max<unsigned>(DECL_ALIGN(current_function_decl),
                                                             wanted.function * BITS_PER_UNIT));
    record_for_function(PGOLENS_KIND_LAYOUT, PGOLENS_ACTION_ALIGNED,
                        "it has code within inline-cutoff", count);
    return 0;
}

unsigned widen_loop_alignment()
{
    if (align_loops.levels[0].get_value() < loops->wanted) {
        loops->set_aside = std::make_unique<align_flags>(align_loops);
        align_loops = align_flags(exact_log2(loops->wanted), loops->wanted - 1);
    }
    return 0;
}

unsigned restore_loop_alignment()
{
    if (loops->set_aside)
        align_loops = *loops->set_aside;
    return 0;
}

} // namespace pgolens
