/* The hashes and labels by which a function's parts are known again after an edit.  Stored
   profiles depend on them: a change here makes every function look edited. */
#ifndef PGOLENS_PLUGIN_FEEDBACK_PRINTS_H
#define PGOLENS_PLUGIN_FEEDBACK_PRINTS_H

#include "plugin/gcc/headers.h"

extern "C" {
#include "lib/profiles/map_details.h"
}

namespace pgolens
{

pgolens_block_print print_of(basic_block block);

/* All of cfun's but the arrays.  They are the same before and after `profile` splits blocks. */
pgolens_function_details details_of_function();

uint32_t body_of(cgraph_node *node);

/* The labels of the edges out of one block. */
class edge_labels
{
  public:
    explicit edge_labels(basic_block block);
    uint32_t of(edge out) const;

  private:
    bool reversed = false;
    std::unordered_map<basic_block, uint32_t> cases;
};

/* HISTOGRAM is one that belongs to a statement. */
pgolens_value_site site_of(histogram_value histogram);

} // namespace pgolens

#endif
