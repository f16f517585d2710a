#include "plugin/feedback/skip.h"

#include "plugin/arguments.h"
#include "plugin/explain/decisions.h"
#include "plugin/gcc/attachment.h"
#include "plugin/gcc/places.h"

extern "C" {
#include "lib/feedback/skip.h"
#include "lib/support/pool.h"
#include "lib/support/source_path.h"
}

namespace pgolens
{
namespace
{

constexpr const char *mark = "pgolens skip";

bool any;

bool is_named_by_path(const char *path)
{
    void *pool = nullptr;
    const char *whole = pgolens_source_path(&pool, getpwd(), path);
    bool named = pgolens_skips_path(&arguments(), path) ||
                 (whole && pgolens_skips_path(&arguments(), whole));
    pgolens_pool_free(&pool);
    return named;
}

/* A C++ function has its bare name, its name with its scope, and its symbol. */
bool is_named(tree function)
{
    const settings *asked = &arguments();
    if (DECL_NAME(function) &&
        (pgolens_skips_name(asked, lang_hooks.decl_printable_name(function, 0)) ||
         pgolens_skips_name(asked, lang_hooks.decl_printable_name(function, 1))))
        return true;
    if (DECL_ASSEMBLER_NAME_SET_P(function) && pgolens_skips_name(asked, symbol_name(function)))
        return true;
    return DECL_SOURCE_FILE(function) && is_named_by_path(DECL_SOURCE_FILE(function));
}

/* GCC 11 drops the outermost block of an inlined body, but the others still lead to their own. */
tree function_inlined_as(tree block)
{
    tree origin = BLOCK_ABSTRACT_ORIGIN(block);
    while (origin && TREE_CODE(origin) == BLOCK)
        origin = BLOCK_SUPERCONTEXT(origin);
    return origin && TREE_CODE(origin) == FUNCTION_DECL ? origin : NULL_TREE;
}

} // namespace

unsigned mark_skipped_functions()
{
    cgraph_node *node = nullptr;
    FOR_EACH_FUNCTION (node) {
        tree function = node->decl, origin = DECL_ORIGIN(function);
        /* An inlined body names its origin, which for a constructor is no symbol. */
        if (arguments().last_skip && node->definition &&
            (pgolens_skips_name(&arguments(), symbol_name(function)) || is_named(function) ||
             is_named(origin)))
            for (tree each : {function, origin})
                add_mark(each, mark);
        any |= is_skipped(function);
    }
    return 0;
}

bool is_skipped(tree function)
{
    return has_mark(function, mark) ||
           (in_lto_p && arguments().last_skip && is_named(DECL_ORIGIN(function)));
}

bool skips_any()
{
    return any;
}

bool is_from_skipped_function(gimple *statement)
{
    for (tree block = gimple_block(statement); block && TREE_CODE(block) == BLOCK;
         block = BLOCK_SUPERCONTEXT(block))
        if (tree function = function_inlined_as(block); function && is_skipped(function))
            return true;
    return false;
}

unsigned record_skipping()
{
    if (is_skipped(current_function_decl) && profile_status_for_fn(cfun) == PROFILE_READ)
        record_for_function(PGOLENS_KIND_SKIP, PGOLENS_ACTION_LEFT, skipped_reason,
                            count_of(ENTRY_BLOCK_PTR_FOR_FN(cfun)));
    return 0;
}

} // namespace pgolens
