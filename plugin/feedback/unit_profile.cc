#include "plugin/feedback/unit_profile.h"

#include "plugin/explain/dump.h"
#include "plugin/feedback/packed.h"
#include "plugin/feedback/plan.h"
#include "plugin/gcc/places.h"

namespace pgolens
{
namespace
{

const char *profile_directory;
const pgolens_unit *unit;
uint64_t ranked_as = PGOLENS_WHOLE_TREE;
pgolens_summary *summary;
pgolens_percent (*rank_without_summary)(uint64_t);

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

void adopt(const pgolens_unit &own)
{
    unit = &own;
    index_counters(own);
    dump_header().profile_found = true;
    dump_header().unit = own.key;
}

void read_unit(const char *path)
{
    dump_header().profile = path;
    /* GCC has judged the file already, and said what it had to. */
    if (!profile_info)
        return;
    static pgolens_unit read;
    pgolens_error failure{};
    if (!pgolens_unit_read(path, &read, &failure)) {
        dump_note(formatted("the unit is left to GCC, since its profile cannot be read: %s",
                            failure.message));
        return;
    }
    adopt(read);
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

void plan_as(uint64_t key)
{
    ranked_as = key;
    make_plan(key, [key](pgolens_percent percent) {
        return pgolens_summary_threshold(summary, key, percent);
    });
}

void load_from_tree(const char *path)
{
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
    plan_as(unit->key);
}

void load_from_pack()
{
    const packed_unit *found = find_packed_unit();
    dump_header().packed = arguments().profile;
    dump_header().profile = found ? found->path : arguments().profile;
    if (!found)
        return;
    adopt(found->unit);
    rank_like(found->unit);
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
    if (arguments().profile)
        load_from_pack();
    else
        load_from_tree(kept(profile_path()));
}

void rank_like(const pgolens_unit &packed)
{
    summary = read_packed_summary();
    announce_profile(packed.gcda.runs, packed.gcda.sum_max);
    if (summary)
        plan_as(packed.key);
}

const pgolens_unit *unit_profile()
{
    return unit;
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
    return pgolens_summary_percentile(summary, ranked_as, count);
}

} // namespace pgolens
