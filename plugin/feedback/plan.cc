#include "plugin/feedback/plan.h"

#include "plugin/explain/dump.h"
#include "plugin/feedback/skip.h"
#include "plugin/gcc/attachment.h"
#include "plugin/gcc/places.h"
#include "plugin/hotness/threshold.h"

extern "C" {
#include "lib/feedback/plan_format.h"
}

namespace pgolens
{
namespace
{

constexpr const char *attachment_name = "pgolens plan", *version_1_name = "pgolens plan 1";

std::unique_ptr<plan> own_plan;

/* Null, with a note, for one that cannot be read. */
std::unique_ptr<plan> read_plan(const std::string &bytes, bool is_version_1, tree function)
{
    auto read = std::make_unique<plan>();
    pgolens_error failure{};
    auto decode = is_version_1 ? pgolens_plan_decode_version_1 : pgolens_plan_decode;
    if (!decode(bytes.data(), bytes.size(), read.get(), &failure)) {
        if (!flag_ltrans)
            inform(DECL_SOURCE_LOCATION(function),
                   "pgolens: this unit is left to GCC, since its plan cannot be read: %s",
                   failure.message);
        return nullptr;
    }
    apply_link_arguments(read->asked);
    dump_linked_unit(read->unit, read->asked.dump);
    return read;
}

const plan *carried_plan(tree function)
{
    std::vector<char> bytes = attached<char>(function, attachment_name);
    bool is_version_1 = bytes.empty();
    if (is_version_1)
        bytes = attached<char>(function, version_1_name);
    if (bytes.empty())
        return nullptr;
    static std::unordered_map<std::string, std::unique_ptr<plan>> seen;
    auto [entry, is_new] = seen.try_emplace({bytes.begin(), bytes.end()});
    if (is_new)
        entry->second = read_plan(entry->first, is_version_1, function);
    return entry->second.get();
}

} // namespace

void make_plan(uint64_t unit, const std::function<uint64_t(pgolens_percent)> &threshold,
               uint64_t count_scale)
{
    own_plan = std::make_unique<plan>();
    own_plan->unit = unit;
    own_plan->count_scale = count_scale;
    own_plan->asked = arguments();
    auto least_count = [](const char *key, pgolens_percent percent, const void *profile) {
        uint64_t count =
            (*static_cast<const std::function<uint64_t(pgolens_percent)> *>(profile))(percent);
        if (key)
            dump_cutoff({key, percent, in_samples(count, own_plan->count_scale)});
        return count;
    };
    pgolens_set_cutoffs(own_plan.get(), gcc_threshold(), least_count, &threshold);
    move_hot_threshold(*own_plan);
}

void attach_plan()
{
    if (!own_plan || !flag_generate_lto)
        return;
    pgolens_bytes bytes{};
    pgolens_plan_encode(own_plan.get(), &bytes);
    if (bytes.failed)
        xmalloc_failed(bytes.capacity);
    cgraph_node *node = nullptr;
    FOR_EACH_FUNCTION_WITH_GIMPLE_BODY (node)
        if (node->count.ipa().nonzero_p() && plan_of(node->decl))
            attach_bytes(node->decl, attachment_name, bytes.data, bytes.size);
    pgolens_bytes_free(&bytes);
}

const plan *plan_of(tree function)
{
    const plan *of_unit = in_lto_p ? carried_plan(function) : own_plan.get();
    return of_unit && !is_skipped(function) ? of_unit : nullptr;
}

const plan *plan_for_counts()
{
    return profile_status_for_fn(cfun) == PROFILE_READ ? plan_of(current_function_decl) : nullptr;
}

} // namespace pgolens
