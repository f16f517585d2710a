#include "function_traits.h"

#include "library.h"

namespace pgolens
{
namespace
{

uint64_t hash_passing(uint64_t seed, tree type)
{
    seed = pgolens_hash_number(seed, AGGREGATE_TYPE_P(type) ? int_size_in_bytes(type) : -1);
    return pgolens_hash_number(seed, TYPE_MODE(type));
}

} // namespace

uint32_t signature_of(tree type)
{
    uint64_t hash = hash_passing(0, TREE_TYPE(type));
    for (tree parameter = TYPE_ARG_TYPES(type); parameter; parameter = TREE_CHAIN(parameter))
        hash = hash_passing(hash, TREE_VALUE(parameter));
    return static_cast<uint32_t>(hash);
}

bool is_nameable(cgraph_node *node)
{
    return node->definition && !DECL_EXTERNAL(node->decl) && !node->ifunc_resolver &&
           (!DECL_WEAK(node->decl) || DECL_COMDAT(node->decl)) &&
           node->get_availability() > AVAIL_INTERPOSABLE;
}

uint32_t size_of(function *body)
{
    uint32_t size = 0;
    basic_block block = nullptr;
    FOR_EACH_BB_FN (block, body)
        for (auto at = gsi_start_bb(block); !gsi_end_p(at); gsi_next(&at))
            size += estimate_num_insns(gsi_stmt(at), &eni_size_weights);
    return size;
}

} // namespace pgolens
