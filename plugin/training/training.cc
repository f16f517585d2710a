#include "plugin/training/training.h"

#include "plugin/calls/function_traits.h"
#include "plugin/gcc/passes.h"
#include "plugin/gcc/places.h"
#include "plugin/training/probes.h"
#include "plugin/gcc/profile_pass.h"
#include "plugin/training/runtime.h"
#include "plugin/training/unit_record.h"

namespace pgolens
{
namespace
{

struct mapped_function {
    cgraph_node *node = nullptr;
    pgolens_map_function head{}; /* its arrays are filled from those below */
    std::vector<pgolens_map_block> blocks;
    std::vector<pgolens_map_arc> arcs;
    std::vector<uint32_t> calls;
    std::vector<pgolens_map_probe> probes;
    std::vector<site> sites;
};

template <typename Item> void lend(std::vector<Item> &items, Item *&array, uint32_t &count)
{
    array = items.data();
    count = items.size();
}

/* A thunk is expanded to be counted, and keeps no sign of what it was but this one. */
bool only_entry_is_counted()
{
    basic_block block = nullptr;
    FOR_EACH_BB_FN (block, cfun)
        for (edge out : block->succs)
            if (!EDGE_INFO(out)->ignore)
                return false;
    return true;
}

/* A resolver may run before the thread has its local storage. */
bool can_be_probed(cgraph_node *node)
{
    ipa_ref *alias = nullptr;
    for (unsigned i = 0; node->iterate_direct_aliases(i, alias); i++)
        if (alias->referring->ifunc_resolver)
            return false;
    return has_runtime() && opt_for_fn(node->decl, optimize) &&
           !lookup_attribute("naked", DECL_ATTRIBUTES(node->decl));
}

class training : public profile_observer
{
    std::deque<mapped_function> functions;
    std::vector<const char *> files;
    std::unordered_map<std::string, uint32_t> file_numbers;

    uint32_t number_of(const char *file)
    {
        auto entry = file_numbers.emplace(file, files.size());
        if (entry.second)
            files.push_back(kept(file));
        return entry.first->second;
    }

    void unit_begins() override { number_of(main_input_filename); }

    void describe_head(mapped_function &function)
    {
        tree decl = function.node->decl;
        pgolens_place place = place_of(DECL_SOURCE_LOCATION(decl));
        pgolens_map_function &head = function.head;
        head.name = symbol_name(decl);
        head.ident = function.node->profile_id;
        head.file = number_of(place.file);
        head.line = place.line;
        head.flags = flags_of(function.node);
        head.size = size_of(cfun);
        head.signature = signature_of(decl);
    }

    void describe_flow(mapped_function &function)
    {
        function.head.cfg_checksum = coverage_compute_cfg_checksum(cfun);
        function.blocks.resize(last_basic_block_for_fn(cfun));
        basic_block block = nullptr;
        FOR_ALL_BB_FN (block, cfun) {
            pgolens_place place = place_of(location_of(block));
            function.blocks[block->index] = {cost_of(block), number_of(place.file), place.line};
            for (edge out : block->succs)
                if (!EDGE_INFO(out)->ignore)
                    function.arcs.push_back({static_cast<uint32_t>(block->index),
                                             static_cast<uint32_t>(out->dest->index),
                                             !EDGE_INFO(out)->on_tree,
                                             (out->flags & EDGE_FAKE) != 0});
        }
        function.sites = sites_of_function();
        for (const site &each : function.sites)
            if (each.kind == PGOLENS_PROBE_CALL)
                function.calls.push_back(each.block);
    }

    void spanning_tree_chosen() override
    {
        mapped_function &function = functions.emplace_back();
        function.node = cgraph_node::get(current_function_decl);
        describe_head(function);
        if (!only_entry_is_counted())
            describe_flow(function);
    }

    static void choose_probes(mapped_function &function)
    {
        inside_function inside(function.node);
        bool allowed = can_be_probed(function.node);
        auto unwanted = [&](const site &each) { return !allowed || !deserves_probe(each); };
        auto &sites = function.sites;
        sites.erase(std::remove_if(sites.begin(), sites.end(), unwanted), sites.end());
        for (const site &each : sites)
            function.probes.push_back({each.block, each.kind});
    }

    std::vector<unsigned char> encoded_map()
    {
        std::vector<pgolens_map_function> heads;
        for (mapped_function &function : functions) {
            pgolens_map_function &head = heads.emplace_back(function.head);
            lend(function.blocks, head.blocks, head.block_count);
            lend(function.arcs, head.arcs, head.arc_count);
            lend(function.calls, head.calls, head.call_count);
            lend(function.probes, head.probes, head.probe_count);
        }
        pgolens_unit_map map{};
        lend(files, map.files, map.file_count);
        lend(heads, map.functions, map.function_count);
        unsigned char *bytes = nullptr;
        size_t size = 0;
        pgolens_error failure{};
        if (!pgolens_map_encode(&map, &bytes, &size, &failure))
            inform(UNKNOWN_LOCATION, "pgolens: the unit gets no map: %s", failure.message);
        std::vector<unsigned char> encoded(bytes, bytes + size);
        free(bytes);
        return encoded;
    }

    void unit_ends() override
    {
        if (functions.empty())
            return;
        size_t probe_count = 0;
        for (mapped_function &function : functions) {
            choose_probes(function);
            probe_count += function.probes.size();
        }
        std::vector<unsigned char> map = encoded_map();
        if (map.empty())
            return;
        tree counters = add_unit_record(map, probe_count);
        size_t first_probe = 0;
        for (mapped_function &function : functions) {
            inside_function inside(function.node);
            insert_probes(function.sites, counters, first_probe);
            first_probe += function.sites.size();
        }
    }
};

} // namespace

void observe_training()
{
    observe_profile_pass(new training);
}

} // namespace pgolens
