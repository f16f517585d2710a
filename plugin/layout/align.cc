#include "plugin/layout/align.h"

#include "plugin/explain/decisions.h"
#include "plugin/gcc/passes.h"
#include "plugin/gcc/places.h"
#include "plugin/feedback/plan.h"

#include "flags.h"

namespace pgolens
{
namespace
{

/* A cache line, and the window that a processor fetches at once. */
constexpr int function_alignment = 64, loop_alignment = 32;

const plan *plan_for_layout()
{
    const plan *in_force = plan_of(current_function_decl);
    bool applies = in_force && in_force->asked.layout && optimize >= 2 &&
                   profile_status_for_fn(cfun) == PROFILE_READ &&
                   optimize_function_for_speed_p(cfun);
    return applies ? in_force : nullptr;
}

uint64_t largest_hot_count()
{
    uint64_t largest = 0;
    basic_block block = nullptr;
    FOR_EACH_BB_FN (block, cfun)
        if (maybe_hot_bb_p(cfun, block))
            largest = std::max(largest, count_of(block));
    return largest;
}

/* Without the table a function is bound at load time, so it must be one that is always there. */
bool is_always_linked(tree callee)
{
    if (DECL_IS_REPLACEABLE_OPERATOR(callee))
        return true;
    for (built_in_function each :
         {BUILT_IN_MALLOC, BUILT_IN_CALLOC, BUILT_IN_REALLOC, BUILT_IN_FREE, BUILT_IN_MEMCPY,
          BUILT_IN_MEMMOVE, BUILT_IN_MEMSET, BUILT_IN_MEMCMP, BUILT_IN_MEMCMP_EQ, BUILT_IN_MEMCHR,
          BUILT_IN_STRLEN, BUILT_IN_STRCMP, BUILT_IN_STRNCMP, BUILT_IN_STRCHR})
        if (fndecl_built_in_p(callee, each))
            return true;
    return false;
}

void bind_hot_calls(const plan &in_force)
{
    if (!flag_plt || !flag_pic || global_options_set.x_flag_plt)
        return;
    basic_block block = nullptr;
    FOR_EACH_BB_FN (block, cfun)
        for (auto at = gsi_start_bb(block);
             count_of(block) >= in_force.inline_count && !gsi_end_p(at); gsi_next(&at)) {
            tree callee =
                is_gimple_call(gsi_stmt(at)) ? gimple_call_fndecl(gsi_stmt(at)) : NULL_TREE;
            if (!callee || !DECL_EXTERNAL(callee) || DECL_WEAK(callee) ||
                !is_always_linked(callee) || lookup_attribute("noplt", DECL_ATTRIBUTES(callee)))
                continue;
            DECL_ATTRIBUTES(callee) =
                tree_cons(get_identifier("noplt"), NULL_TREE, DECL_ATTRIBUTES(callee));
            decision &made = record_decision("layout", current_function_decl,
                                             location_of(gsi_stmt(at)), count_of(block));
            made.action = "bound";
            made.reason =
                formatted("%s is called within inline-cutoff, so from here on without the PLT",
                          symbol_name(callee));
        }
}

/* A named section may be a table of functions that someone steps through. */
bool user_chose_alignment()
{
    const gcc_options &set = global_options_set;
    tree function = current_function_decl;
    return set.x_str_align_functions || set.x_str_align_loops || !flag_align_functions ||
           !flag_align_loops || DECL_USER_ALIGN(function) ||
           lookup_attribute("section", DECL_ATTRIBUTES(function));
}

/* Whether cfun's loops are aligned; and GCC's own alignment, while it is set aside. */
bool aligns_loops = false;
std::unique_ptr<align_flags> usual_loop_alignment;

unsigned lay_out()
{
    const plan *in_force = plan_for_layout();
    uint64_t count = in_force ? largest_hot_count() : 0;
    aligns_loops = false;
    if (!count || count < in_force->inline_count)
        return 0;
    bind_hot_calls(*in_force);
    if (user_chose_alignment())
        return 0;
    aligns_loops = true;
    SET_DECL_ALIGN(current_function_decl, std::max<unsigned>(DECL_ALIGN(current_function_decl),
                                                             function_alignment * BITS_PER_UNIT));
    record_for_function("layout", "aligned", "it has code within inline-cutoff", count);
    return 0;
}

unsigned widen_loop_alignment()
{
    if (aligns_loops && align_loops.levels[0].get_value() < loop_alignment) {
        usual_loop_alignment = std::make_unique<align_flags>(align_loops);
        align_loops = align_flags(exact_log2(loop_alignment), loop_alignment - 1);
    }
    return 0;
}

unsigned restore_loop_alignment()
{
    if (usual_loop_alignment)
        align_loops = *usual_loop_alignment;
    usual_loop_alignment.reset();
    return 0;
}

} // namespace

void add_layout_passes()
{
    add_gimple_pass("pgolens-layout", after("optimized"), lay_out);
    add_rtl_pass("pgolens-align", before("alignments"), widen_loop_alignment);
    add_rtl_pass("pgolens-aligned", after("alignments"), restore_loop_alignment);
}

} // namespace pgolens
