#include "plugin/sampled/profile.h"

#include "plugin/sampled/calls.h"

#include "plugin/calls/targets.h"
#include "plugin/gcc/places.h"
#include "plugin/gcc/sites.h"

namespace pgolens
{
namespace
{

/* The profile lists the callees of a line's direct calls among its targets. */
bool is_called_directly(uint32_t name, gcall *indirect)
{
    int line = LOCATION_LINE(gimple_location(indirect));
    for (cgraph_edge *call = cgraph_node::get(current_function_decl)->callees; call;
         call = call->next_callee)
        if (LOCATION_LINE(gimple_location(call->call_stmt)) == line &&
            is_sampled_as(call->callee->decl, name))
            return true;
    return false;
}

std::map<std::string, double> samples_by_target(gcall *call)
{
    std::map<std::string, double> samples;
    sampled_line place = sampled_line_of(call);
    for (const pgolens_sampled_function *body : place.bodies)
        for (size_t i = 0; i < body->position_count; i++) {
            const pgolens_sampled_position &position = body->positions[i];
            if (PGOLENS_SAMPLED_LINE(position.offset) != place.line)
                continue;
            for (size_t j = 0; j < position.target_count; j++)
                if (!is_called_directly(position.targets[j].name, call))
                    samples[sampled_name(position.targets[j].name)] +=
                        static_cast<double>(position.targets[j].count);
        }
    return samples;
}

/* For a function of another unit, it is the number that GCC will look for under -flto. */
uint32_t ident_of(const std::string &name)
{
    cgraph_node *node = cgraph_node::get_for_asmname(get_identifier(name.c_str()));
    if (node && node->profile_id)
        return node->profile_id;
    uint32_t ident = std::max(crc32_string(0, name.c_str()) & INT32_MAX, 1U);
    name_unmapped_target(ident, kept(name));
    return ident;
}

void list_targets(gcall *call)
{
    std::map<std::string, double> samples = samples_by_target(call);
    double total = 0;
    for (const auto &[name, count] : samples)
        total += count;
    auto calls = static_cast<double>(count_of(gimple_bb(call)));
    if (total == 0 || calls == 0)
        return;
    /* The line may have other calls, or other copies, than this one. */
    double scale = std::min(static_cast<double>(counts_per_sample()), calls / total);
    std::vector<std::pair<gcov_type, uint32_t>> targets;
    targets.reserve(samples.size());
    for (const auto &[name, count] : samples)
        targets.emplace_back(std::llround(count * scale), ident_of(name));
    std::sort(targets.rbegin(), targets.rend());
    targets.resize(std::min<size_t>(targets.size(), GCOV_TOPN_MAXIMUM_TRACKED_VALUES));

    if (histogram_value stock = gimple_histogram_value_of_type(cfun, call, HIST_TYPE_INDIR_CALL))
        gimple_remove_histogram_value(cfun, call, stock);
    histogram_value histogram =
        gimple_alloc_histogram_value(cfun, HIST_TYPE_INDIR_CALL, call, gimple_call_fn(call));
    histogram->n_counters = 2 + 2 * targets.size();
    gcov_type *counter = histogram->hvalue.counters = XNEWVEC(gcov_type, histogram->n_counters);
    *counter++ = std::llround(total * scale);
    *counter++ = static_cast<gcov_type>(targets.size());
    for (auto [count, ident] : targets) {
        *counter++ = ident;
        *counter++ = count;
    }
    gimple_add_histogram_value(cfun, call, histogram);
}

} // namespace

void list_sampled_targets()
{
    for (const site &each : sites_of_function())
        if (each.kind == PGOLENS_PROBE_CALL)
            list_targets(as_a<gcall *>(each.statement));
}

} // namespace pgolens
