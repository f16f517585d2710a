/* The statements that training may probe. */
#ifndef PGOLENS_PLUGIN_GCC_SITES_H
#define PGOLENS_PLUGIN_GCC_SITES_H

#include "plugin/gcc/headers.h"
#include "plugin/library.h"

namespace pgolens
{

struct site {
    gimple *statement;
    uint32_t block;
    pgolens_probe_kind kind;
};

/* cfun's conditions and indirect calls, in the order of its blocks. */
std::vector<site> sites_of_function();

bool is_indirect_call(const gimple *statement);

/* The condition that ends BLOCK, or null. */
gcond *condition_of(basic_block block);

/* It may have PHIs, which empty_block_p does not allow. */
inline bool has_no_statements(basic_block block)
{
    return gsi_end_p(gsi_start_nondebug_after_labels_bb(block));
}

/* Whether a pointer can stand for MEMORY, a reference. */
bool has_address(tree memory);

/* The nearest load within the same loop that CONDITION depends on, or null. */
gimple *load_behind(gcond *condition);

/* Whether both ways out of CONDITION soon meet again, so that it may yet become a select. */
bool rejoins_soon(gcond *condition);

} // namespace pgolens

#endif
