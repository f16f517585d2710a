#include "plugin/feedback/lineage.h"

#include "plugin/calls/function_traits.h"
#include "plugin/feedback/packed.h"
#include "plugin/feedback/prints.h"
#include "plugin/feedback/unit_profile.h"
#include "plugin/gcc/places.h"

extern "C" {
#include "lib/stale/follow.h"
}

namespace pgolens
{
namespace
{

struct newcomers {
    std::vector<cgraph_node *> nodes;
    std::vector<pgolens_newcomer> described;

    void add(cgraph_node *node)
    {
        tree decl = node->decl;
        nodes.push_back(node);
        described.push_back({symbol_name(decl), place_of(DECL_SOURCE_LOCATION(decl)).file,
                             body_of(node), signature_of(decl), size_of(DECL_STRUCT_FUNCTION(decl)),
                             nullptr});
    }
};

void follow_moved(cgraph_node *node, pgolens_newcomer &newcomer, const pgolens_unit *own,
                  lineage &found)
{
    std::vector<const packed_unit *> packed = packed_units_with(newcomer.name, newcomer.body);
    /* What this source had, in any of its variants, has not moved. */
    auto is_own = [&](const packed_unit *each) {
        return own && strcmp(each->unit.map.files[0], own->map.files[0]) == 0;
    };
    packed.erase(std::remove_if(packed.begin(), packed.end(), is_own), packed.end());
    std::vector<const pgolens_unit *> units(packed.size());
    std::transform(packed.begin(), packed.end(), units.begin(),
                   [](const packed_unit *each) { return &each->unit; });
    size_t home = pgolens_follow_moved(units.data(), units.size(), &newcomer);
    if (!newcomer.was || counters_of(newcomer.was->ident))
        return;
    found[node] = {units[home], newcomer.was, true};
    index_counters(*units[home], newcomer.was);
    if (!program_summary())
        rank_like(*units[home]);
}

} // namespace

lineage trace_lineage(bool follow)
{
    const pgolens_unit *own = unit_profile();
    uint32_t count = own ? own->map.function_count : 0;
    std::unordered_map<std::string, uint32_t> by_name;
    for (uint32_t i = 0; i < count; i++)
        by_name[own->map.functions[i].name] = i;

    lineage found;
    newcomers unknown;
    auto still_there = std::make_unique<bool[]>(count);
    cgraph_node *node = nullptr;
    FOR_EACH_DEFINED_FUNCTION (node) {
        if (!node->has_gimple_body_p() && !node->thunk)
            continue;
        auto namesake = by_name.find(symbol_name(node->decl));
        if (own && namesake != by_name.end()) {
            found[node] = {own, &own->map.functions[namesake->second], false};
            still_there[namesake->second] = true;
        } else if (follow && !node->thunk) {
            unknown.add(node);
        }
    }
    if (own && !pgolens_follow_renamed(&own->map, still_there.get(), unknown.described.data(),
                                       unknown.described.size()))
        xmalloc_failed(count);
    for (size_t i = 0; i < unknown.nodes.size(); i++) {
        const pgolens_map_function *renamed = unknown.described[i].was;
        const pgolens_function_details *details =
            renamed ? pgolens_details_of(&own->map, renamed) : nullptr;
        if (renamed)
            found[unknown.nodes[i]] = {own, renamed, true};
        /* A signature alone is weaker evidence than anything that another unit can offer. */
        if (!details || details->body != unknown.described[i].body)
            follow_moved(unknown.nodes[i], unknown.described[i], own, found);
    }
    return found;
}

} // namespace pgolens
