#include "plugin/training/describe.h"

#include "plugin/calls/function_traits.h"
#include "plugin/feedback/this_compile.h"
#include "plugin/gcc/places.h"

namespace pgolens
{
namespace
{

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

} // namespace

void mapped_function::lend_arrays()
{
    lend(blocks, head.blocks, head.block_count);
    lend(arcs, head.arcs, head.arc_count);
    lend(calls, head.calls, head.call_count);
    lend(probes, head.probes, head.probe_count);
    details.blocks = prints.data();
    details.arc_labels = arc_labels.data();
    lend(values, details.values, details.value_count);
}

uint32_t unit_description::number_of(const char *file)
{
    auto entry = file_numbers.emplace(file, files.size());
    if (entry.second)
        files.push_back(kept(file));
    return entry.first->second;
}

void unit_description::describe_head(mapped_function &function)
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

void unit_description::describe_flow(mapped_function &function)
{
    function.head.cfg_checksum = coverage_compute_cfg_checksum(cfun);
    function.blocks.resize(last_basic_block_for_fn(cfun));
    function.prints.resize(function.blocks.size());
    basic_block block = nullptr;
    FOR_ALL_BB_FN (block, cfun) {
        pgolens_place place = place_of(location_of(block));
        function.blocks[block->index] = {cost_of(block), number_of(place.file), place.line};
        function.prints[block->index] = print_of(block);
        edge_labels labels(block);
        for (edge out : block->succs)
            if (!EDGE_INFO(out)->ignore) {
                function.arc_labels.push_back(labels.of(out));
                function.arcs.push_back({static_cast<uint32_t>(block->index),
                                         static_cast<uint32_t>(out->dest->index),
                                         !EDGE_INFO(out)->on_tree, (out->flags & EDGE_FAKE) != 0});
            }
    }
    function.details = details_of_function();
    histogram_values histograms{};
    gimple_find_values_to_profile(&histograms);
    for (histogram_value each : histograms) {
        if (each->hvalue.stmt)
            function.values.push_back(site_of(each));
        free(each);
    }
    histograms.release();
    function.sites = sites_of_function();
    for (const site &each : function.sites)
        if (each.kind == PGOLENS_PROBE_CALL)
            function.calls.push_back(each.block);
}

void unit_description::describe_function()
{
    if (files.empty())
        number_of(main_input_filename);
    mapped_function &function = functions.emplace_back();
    function.node = cgraph_node::get(current_function_decl);
    describe_head(function);
    if (!only_entry_is_counted())
        describe_flow(function);
}

std::vector<unsigned char> unit_description::encoded_map()
{
    std::vector<pgolens_map_function> heads;
    std::vector<pgolens_function_details> all_details;
    for (mapped_function &function : functions) {
        function.lend_arrays();
        heads.push_back(function.head);
        all_details.push_back(function.details);
    }
    pgolens_unit_map map{};
    lend(files, map.files, map.file_count);
    lend(heads, map.functions, map.function_count);
    pgolens_map_details details = this_compile();
    details.functions = all_details.data();
    pgolens_bytes out{};
    pgolens_map_append(&map, &details, &out);
    if (out.failed)
        inform(UNKNOWN_LOCATION, "pgolens: the unit gets no map: out of memory");
    auto *bytes = static_cast<unsigned char *>(out.data);
    std::vector<unsigned char> encoded(bytes, bytes + (out.failed ? 0 : out.size));
    pgolens_bytes_free(&out);
    return encoded;
}

} // namespace pgolens
