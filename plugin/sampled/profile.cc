#include "plugin/sampled/profile.h"

#include "plugin/explain/dump.h"
#include "plugin/gcc/places.h"
#include "plugin/feedback/unit_profile.h"

namespace pgolens
{
namespace
{

pgolens_sampled profile;
pgolens_bytes curve;
std::unordered_map<std::string, sampled_bodies> by_name;

std::string without_suffix(const char *symbol)
{
    return {symbol, strcspn(symbol, ".")};
}

/* Debug information gives no symbol for a C++ function with internal linkage, only this. */
const char *source_name(tree function)
{
    return DECL_NAME(function) ? IDENTIFIER_POINTER(DECL_NAME(function)) : "";
}

sampled_line line_within(tree scope, location_t location)
{
    while (scope && TREE_CODE(scope) == BLOCK && !inlined_function_outer_scope_p(scope))
        scope = BLOCK_SUPERCONTEXT(scope);
    bool is_inlined = scope && TREE_CODE(scope) == BLOCK;
    tree function = is_inlined ? BLOCK_ABSTRACT_ORIGIN(scope) : current_function_decl;
    if (!is_known(location) || !function || TREE_CODE(function) != FUNCTION_DECL)
        return {};
    auto line = static_cast<uint16_t>(LOCATION_LINE(location) - DECL_SOURCE_LINE(function));
    if (!is_inlined)
        return {samples_of(function), line};
    sampled_line call = line_within(BLOCK_SUPERCONTEXT(scope), BLOCK_SOURCE_LOCATION(scope));
    return {inlined_at(call, function), line};
}

} // namespace

bool load_samples()
{
    const char *path = auto_profile_file ? auto_profile_file : PGOLENS_SAMPLED_DEFAULT_FILE;
    dump_header().profile = path;
    pgolens_error failure{};
    if (!pgolens_sampled_read(path, &profile, &failure)) {
        tell_user(formatted("%s: %s", path, failure.message));
        return false;
    }
    if (profile.version != pgolens_sampled_version_for(gcc_major)) {
        tell_user(formatted("%s was not written for this GCC: 'pgolens convert --gcc %u' "
                            "rewrites it",
                            path, gcc_major));
        return false;
    }
    pgolens_sampled_trace(&profile, &curve);
    if (curve.failed)
        xmalloc_failed(curve.capacity);
    for (size_t i = 0; i < profile.function_count; i++)
        by_name[sampled_name(profile.functions[i].name)].push_back(&profile.functions[i]);
    dump_header().profile_found = true;
    return true;
}

uint64_t least_samples_within(pgolens_percent percent)
{
    pgolens_point point = pgolens_curve_at(&curve, percent);
    return point.counts ? point.min_count : PGOLENS_NO_COUNT;
}

pgolens_percent percentile_of_samples(uint64_t samples)
{
    return pgolens_curve_percentile(&curve, samples);
}

std::string sampled_name(uint32_t index)
{
    return without_suffix(profile.names[index].symbol);
}

std::string sampled_name(tree function)
{
    return without_suffix(symbol_name(function));
}

bool is_sampled_as(tree function, uint32_t name)
{
    std::string sampled = sampled_name(name);
    return sampled == source_name(function) || sampled == sampled_name(function) ||
           sampled == sampled_name(DECL_ORIGIN(function));
}

sampled_bodies samples_of(tree function)
{
    auto found = by_name.find(sampled_name(function));
    if (found == by_name.end())
        found = by_name.find(source_name(function));
    return found == by_name.end() ? sampled_bodies{} : found->second;
}

sampled_line sampled_line_of(gimple *statement)
{
    return line_within(gimple_block(statement), gimple_location(statement));
}

sampled_bodies inlined_at(const sampled_line &place, tree callee)
{
    sampled_bodies copies;
    for (const pgolens_sampled_function *body : place.bodies)
        for (size_t i = 0; i < body->inlined_count; i++)
            if (PGOLENS_SAMPLED_LINE(body->inlined[i].offset) == place.line &&
                is_sampled_as(callee, body->inlined[i].name))
                copies.push_back(&body->inlined[i]);
    return copies;
}

} // namespace pgolens
