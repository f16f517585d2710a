#include "plugin/training/unit_record.h"

#include "plugin/library.h"
#include "plugin/runtime/module.h"
#include "plugin/runtime/sampler.h"
#include "plugin/runtime/symbols.h"

namespace pgolens
{
namespace
{

constexpr size_t bytes_per_counter = sizeof(uint64_t);

} // namespace

tree bytes_as_counters(const std::vector<unsigned char> &bytes, tree array_type)
{
    vec<constructor_elt, va_gc> *counters = nullptr;
    for (size_t start = 0; start < bytes.size(); start += bytes_per_counter) {
        uint64_t word = 0;
        for (size_t i = 0; i < bytes_per_counter && start + i < bytes.size(); i++)
            word |= uint64_t{bytes[start + i]} << (CHAR_BIT * i);
        CONSTRUCTOR_APPEND_ELT(counters, size_int(start / bytes_per_counter),
                               build_int_cstu(get_gcov_type(), word));
    }
    tree value = build_constructor(array_type, counters);
    TREE_CONSTANT(value) = TREE_STATIC(value) = 1;
    return value;
}

extra_record::extra_record(const char *name, uint32_t ident, uint32_t line_checksum,
                           uint32_t cfg_checksum)
    : line_checksum(line_checksum), cfg_checksum(cfg_checksum)
{
    tree type = build_function_type_list(void_type_node, NULL_TREE);
    tree decl = build_decl(BUILTINS_LOCATION, FUNCTION_DECL, get_identifier(name), type);
    SET_DECL_ASSEMBLER_NAME(decl, DECL_NAME(decl));
    DECL_RESULT(decl) = build_decl(BUILTINS_LOCATION, RESULT_DECL, NULL_TREE, void_type_node);
    push_struct_function(decl);
    cfun->funcdef_no = static_cast<int>(ident - 1);
}

extra_record::~extra_record()
{
    /* With this parameter the ident is funcdef_no + 1, and the function needs no symbol. */
    int users_choice = std::exchange(param_profile_func_internal_id, 1);
    end_function_without_notes(line_checksum, cfg_checksum);
    param_profile_func_internal_id = users_choice;
    pop_cfun();
}

tree extra_record::add_counters(unsigned kind, size_t count)
{
    if (count == 0 || !coverage_counter_alloc(kind, count))
        return NULL_TREE;
    tree counters = TREE_OPERAND(tree_coverage_counter_ref(kind, 0), 0);
    /* GCC drops what no code uses before it builds the table that libgcov reads. */
    varpool_node::get_create(counters)->force_output = true;
    return counters;
}

void add_unit_record(const std::vector<unsigned char> &map, size_t probe_count)
{
    runtime::unit_record arrays{};
    arrays.probe_count = probe_count;
    arrays.checksum = pgolens_hash(0, map.data(), map.size());
    {
        extra_record record("__pgolens", PGOLENS_RECORD_IDENT, PGOLENS_MAP_VERSION,
                            arrays.checksum);
        arrays.map_counters =
            extra_record::add_counters(GCOV_COUNTER_IOR, (map.size() - 1) / bytes_per_counter + 1);
        arrays.probe_counters = extra_record::add_counters(GCOV_COUNTER_V_INTERVAL,
                                                           probe_count * PGOLENS_PROBE_COUNTERS);
        arrays.module_counters = extra_record::add_counters(GCOV_COUNTER_V_TOPN, top_n_counters);
    }
    arrays.map = bytes_as_counters(map, TREE_TYPE(arrays.map_counters));
    runtime::add_unit(arrays, runtime::room_for_sites(probe_count));
}

} // namespace pgolens
