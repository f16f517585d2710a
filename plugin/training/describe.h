/* Describes a unit's functions for its unit map. */
#ifndef PGOLENS_PLUGIN_TRAINING_DESCRIBE_H
#define PGOLENS_PLUGIN_TRAINING_DESCRIBE_H

#include "plugin/feedback/prints.h"
#include "plugin/gcc/sites.h"

namespace pgolens
{

struct mapped_function {
    cgraph_node *node = nullptr;
    pgolens_map_function head{}; /* its arrays are filled from those below */
    std::vector<pgolens_map_block> blocks;
    std::vector<pgolens_map_arc> arcs;
    std::vector<uint32_t> calls;
    std::vector<pgolens_map_probe> probes;
    std::vector<site> sites;
    pgolens_function_details details{}; /* likewise */
    std::vector<pgolens_block_print> prints;
    std::vector<uint32_t> arc_labels;
    std::vector<pgolens_value_site> values;

    /* Points `head` and `details` at the vectors as they are now. */
    void lend_arrays();
};

class unit_description
{
  public:
    std::deque<mapped_function> functions;

    /* Adds cfun, whose spanning tree has been chosen.  Its probes are the caller's to add. */
    void describe_function();

    /* Only its blocks, arcs and sites. */
    void describe_flow(mapped_function &function);

    /* Empty, after a note, if memory runs out. */
    std::vector<unsigned char> encoded_map();

  private:
    std::vector<const char *> files;
    std::unordered_map<std::string, uint32_t> file_numbers;

    uint32_t number_of(const char *file);
    void describe_head(mapped_function &function);
};

} // namespace pgolens

#endif
