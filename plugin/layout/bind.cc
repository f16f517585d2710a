#include "plugin/layout/align.h"

#include "plugin/layout/bind.h"

#include "plugin/explain/decisions.h"
#include "plugin/gcc/places.h"

namespace pgolens
{
namespace
{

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

void bind_call(gimple *call, uint64_t count)
{
    tree callee = is_gimple_call(call) ? gimple_call_fndecl(call) : NULL_TREE;
    if (!callee || !DECL_EXTERNAL(callee) || DECL_WEAK(callee) || !is_always_linked(callee) ||
        lookup_attribute("noplt", DECL_ATTRIBUTES(callee)))
        return;
    DECL_ATTRIBUTES(callee) =
        tree_cons(get_identifier("noplt"), NULL_TREE, DECL_ATTRIBUTES(callee));
    decision &made =
        record_decision(PGOLENS_KIND_LAYOUT, current_function_decl, location_of(call), count);
    made.action = PGOLENS_ACTION_BOUND;
    made.reason = formatted("%s is called within inline-cutoff, so from here on without the PLT",
                            symbol_name(callee));
}

} // namespace

unsigned bind_hot_calls()
{
    const plan *in_force = plan_for_layout();
    if (!in_force || !flag_plt || !flag_pic || global_options_set.x_flag_plt ||
        largest_hot_count() < std::max<uint64_t>(in_force->inline_count, 1))
        return 0;
    basic_block block = nullptr;
    FOR_EACH_BB_FN (block, cfun)
        if (uint64_t count = count_of(block); count >= in_force->inline_count)
            for (auto at = gsi_start_bb(block); !gsi_end_p(at); gsi_next(&at))
                bind_call(gsi_stmt(at), count);
    return 0;
}

} // namespace pgolens
