#include "plugin/gcc/places.h"

namespace pgolens
{

const char *kept(const std::string &text)
{
    static auto &texts = *new std::set<std::string>;
    return texts.insert(text).first->c_str();
}

std::string formatted(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    char *text = xvasprintf(format, values);
    va_end(values);
    std::string result = text;
    free(text);
    return result;
}

const char *symbol_name(tree decl)
{
    const char *name = IDENTIFIER_POINTER(DECL_ASSEMBLER_NAME(decl));
    return kept(name + (*name == '*'));
}

location_t location_of(basic_block block)
{
    if (block->index >= NUM_FIXED_BLOCKS)
        for (auto at = gsi_last_nondebug_bb(block); !gsi_end_p(at); gsi_prev_nondebug(&at))
            if (is_known(gimple_location(gsi_stmt(at))) && !gimple_clobber_p(gsi_stmt(at)))
                return gimple_location(gsi_stmt(at));
    return current_function_decl ? DECL_SOURCE_LOCATION(current_function_decl) : UNKNOWN_LOCATION;
}

location_t location_of(gimple *statement)
{
    location_t own = gimple_location(statement);
    return is_known(own) ? own : location_of(gimple_bb(statement));
}

pgolens_place place_of(location_t location)
{
    expanded_location expanded = expand_location(location);
    /* Fortran frees its file names before the dump is written. */
    static const char *file = "";
    const char *name = expanded.file ? expanded.file : "";
    if (strcmp(name, file) != 0)
        file = kept(name);
    return {file, static_cast<uint32_t>(expanded.line)};
}

uint64_t count_of(basic_block block)
{
    profile_count count = block->count.ipa();
    return count.initialized_p() ? count.to_gcov_type() : 0;
}

std::vector<int> blocks_bottom_up()
{
    std::vector<int> order(n_basic_blocks_for_fn(cfun));
    order.resize(post_order_compute(order.data(), false, false));
    return order;
}

uint32_t cost_of(basic_block block)
{
    uint32_t cost = 0;
    if (block->index >= NUM_FIXED_BLOCKS)
        for (auto at = gsi_start_bb(block); !gsi_end_p(at); gsi_next(&at))
            cost += estimate_num_insns(gsi_stmt(at), &eni_time_weights);
    return cost;
}

} // namespace pgolens
