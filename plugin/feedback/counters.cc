#include "plugin/feedback/counters.h"

#include "plugin/gcc/reproducible.h"

namespace pgolens
{
namespace
{

/* Fewer weighted samples than this say more about the predictor's cold start than the site. */
constexpr int64_t least_samples = 64;

std::unordered_map<uint32_t, const pgolens_gcda_function *> counters_by_ident;
std::map<std::tuple<uint32_t, uint32_t, pgolens_probe_kind>, const int64_t *> probes;
std::unordered_map<uint32_t, std::vector<uint32_t>> old_block_numbers;

} // namespace

void index_counters(const pgolens_unit &unit, const pgolens_map_function *only)
{
    for (size_t i = 0; i < unit.gcda.function_count; i++)
        if (!only || unit.gcda.functions[i].ident == only->ident)
            counters_by_ident[unit.gcda.functions[i].ident] = &unit.gcda.functions[i];
    const int64_t *counters = unit.probe_counters;
    for (uint32_t i = 0; counters && i < unit.map.function_count; i++) {
        const pgolens_map_function &function = unit.map.functions[i];
        for (uint32_t j = 0; j < function.probe_count; j++, counters += PGOLENS_PROBE_COUNTERS)
            if (!only || &function == only)
                probes[{function.ident, function.probes[j].block, function.probes[j].kind}] =
                    counters;
    }
}

const pgolens_gcda_function *counters_of(uint32_t ident)
{
    auto found = counters_by_ident.find(ident);
    return found == counters_by_ident.end() ? nullptr : found->second;
}

void renumber_blocks(uint32_t ident, std::vector<uint32_t> old_numbers)
{
    old_block_numbers[ident] = std::move(old_numbers);
}

probe_reading read_probe(uint32_t ident, uint32_t block, pgolens_probe_kind kind)
{
    if (auto renumbered = old_block_numbers.find(ident); renumbered != old_block_numbers.end())
        block = renumbered->second[block];
    auto found = probes.find({ident, block, kind});
    if (must_not_depend_on_threads() || found == probes.end() ||
        found->second[PGOLENS_PROBE_SAMPLES] < least_samples)
        return {};
    /* Racing threads can leave any counter above the samples. */
    auto rate = [counters = found->second](int counter) {
        return std::clamp(static_cast<double>(counters[counter]) /
                              static_cast<double>(counters[PGOLENS_PROBE_SAMPLES]),
                          0.0, 1.0);
    };
    return {true, rate(PGOLENS_PROBE_MISSES), rate(PGOLENS_PROBE_CACHE_MISSES),
            rate(PGOLENS_PROBE_MEMORY_READS)};
}

} // namespace pgolens
