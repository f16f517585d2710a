#include "plugin/feedback/unit_profile.h"

#include "plugin/explain/dump.h"
#include "plugin/gcc/places.h"
#include "plugin/gcc/reproducible.h"
#include "plugin/feedback/plan.h"

namespace pgolens
{
namespace
{

/* Fewer weighted samples than this say more about the predictor's cold start than the site. */
constexpr int64_t least_samples = 64;

const char *profile_directory;
std::unique_ptr<pgolens_unit> unit;
pgolens_summary *summary;
pgolens_percent (*rank_without_summary)(uint64_t);
std::unordered_map<uint32_t, const pgolens_gcda_function *> counters_by_ident;
std::map<std::tuple<uint32_t, uint32_t, pgolens_probe_kind>, const int64_t *> probes;

/* NAME as one component: '#' for each slash, '^' for each "..". */
std::string flattened(const std::string &name)
{
    std::string flat;
    for (size_t start = 0; start <= name.size();) {
        size_t end = std::min(name.find('/', start), name.size());
        std::string component = name.substr(start, end - start);
        flat += (start ? "#" : "") + (component == ".." ? "^" : component);
        start = end + 1;
    }
    return flat;
}

void index_unit()
{
    for (size_t i = 0; i < unit->gcda.function_count; i++)
        counters_by_ident[unit->gcda.functions[i].ident] = &unit->gcda.functions[i];
    const int64_t *counters = unit->probe_counters;
    for (uint32_t i = 0; counters && i < unit->map.function_count; i++) {
        const pgolens_map_function &function = unit->map.functions[i];
        for (uint32_t j = 0; j < function.probe_count; j++, counters += PGOLENS_PROBE_COUNTERS)
            probes[{function.ident, function.probes[j].block, function.probes[j].kind}] = counters;
    }
}

void read_unit(const char *path)
{
    dump_header().profile = path;
    /* GCC has judged the file already, and said what it had to. */
    if (!profile_info)
        return;
    auto read = std::make_unique<pgolens_unit>();
    pgolens_error failure{};
    if (!pgolens_unit_read(path, read.get(), &failure)) {
        dump_note(formatted("the unit is left to GCC, since its profile cannot be read: %s",
                            failure.message));
        return;
    }
    unit = std::move(read);
    index_unit();
    dump_header().profile_found = true;
    dump_header().unit = unit->key;
    if (!unit->has_map)
        dump_note("the profile was trained without the plugin: predictability was not measured, so "
                  "edge probabilities stand in, and other units cannot name its functions");
}

void read_summary_file(const char *path)
{
    pgolens_error failure{};
    summary = pgolens_summary_read(path, &failure);
    dump_header().summary = path;
    if (!summary)
        error_at(UNKNOWN_LOCATION, "%<-fplugin-arg-pgolens-summary%>: cannot read %qs: %s", path,
                 failure.message);
}

void summarise_tree(const char *path)
{
    pgolens_summary_request request{};
    request.root = arguments().root;
    request.profile_path = path;
    request.profile_directory = profile_directory;
    request.working_directory = getpwd();
    request.gcc_major = gcc_major;
    pgolens_error failure{};
    summary = pgolens_summary_for_unit(&request, &failure);
    if (!summary && request.root)
        error_at(UNKNOWN_LOCATION, "%<-fplugin-arg-pgolens-root%>: cannot read %qs: %s",
                 request.root, failure.message);
    else if (!summary)
        tell_user(formatted("no summary, so the unit is left to GCC: %s", failure.message));
    if (!summary)
        return;
    dump_header().root = pgolens_summary_root(summary);
    const pgolens_omission *omitted = nullptr;
    size_t count = pgolens_summary_omissions(summary, &omitted);
    for (size_t i = 0; i < count; i++)
        tell_user(formatted("%s/%s is left out of the summary: %s", dump_header().root,
                            omitted[i].path, omitted[i].cause));
}

} // namespace

std::string profile_path()
{
    std::string name = aux_base_name;
    if (flag_compare_debug && name.size() > 3 && name.compare(name.size() - 3, 3, ".gk") == 0)
        name.resize(name.size() - 3);
    if (!IS_ABSOLUTE_PATH(name.c_str())) {
        name = std::string(getpwd()) + "/" + name;
        if (profile_directory) {
            if (profile_prefix_path && name.rfind(profile_prefix_path, 0) == 0)
                name.erase(0, name.find_first_not_of('/', strlen(profile_prefix_path)));
            name = flattened(name);
        }
    }
    return (profile_directory ? std::string(profile_directory) + "/" : "") + name +
           PGOLENS_GCDA_SUFFIX;
}

void tell_user(const std::string &text)
{
    inform(UNKNOWN_LOCATION, "pgolens: %s", text.c_str());
    dump_note(text);
}

void note_profile_options()
{
    profile_directory = profile_data_prefix;
}

void load_unit_profile()
{
    const char *path = kept(profile_path());
    read_unit(path);
    if (arguments().summary)
        read_summary_file(arguments().summary);
    else if (unit)
        summarise_tree(path);
    if (!unit || !summary)
        return;
    if (!pgolens_summary_has_unit(summary, unit->key))
        dump_note("the summary does not hold this unit's profile, so it is ranked against all");
    else if (pgolens_summary_coverage(summary, unit->key).incomplete)
        dump_note("the summary lacks units that were linked with this one; root= names the tree");
    make_plan(unit->key, [](pgolens_percent percent) {
        return pgolens_summary_threshold(summary, unit->key, percent);
    });
}

const pgolens_unit *unit_profile()
{
    return unit.get();
}

const pgolens_summary *program_summary()
{
    return summary;
}

void rank_counts_by(pgolens_percent (*rank)(uint64_t count))
{
    rank_without_summary = rank;
}

pgolens_percent percentile_of(uint64_t count)
{
    if (!summary)
        return rank_without_summary ? rank_without_summary(count)
                                    : pgolens_percent{PGOLENS_PERCENT_ALL};
    return pgolens_summary_percentile(summary, unit ? unit->key : PGOLENS_WHOLE_TREE, count);
}

const pgolens_gcda_function *counters_of(uint32_t ident)
{
    auto found = counters_by_ident.find(ident);
    return found == counters_by_ident.end() ? nullptr : found->second;
}

probe_reading read_probe(uint32_t ident, uint32_t block, pgolens_probe_kind kind)
{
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
