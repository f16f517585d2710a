#include "plugin/selects/branch_notes.h"

#include "plugin/gcc/attachment.h"
#include "plugin/gcc/places.h"
#include "plugin/gcc/sites.h"

namespace pgolens
{
namespace
{

constexpr const char *attachment_name = "pgolens branches 1";

/* Rates and probabilities are held in the steps that GCC holds probabilities in. */
constexpr uint32_t certain = 1U << 27;

struct stored_note {
    uint64_t place, count;
    uint32_t rarer_way, percentile, miss_rate, cache_miss_rate, memory_rate, unused;
};

/* By place, then by the probability of the rarer way, since passes swap the two. */
using note_key = std::pair<uint64_t, uint32_t>;
std::map<note_key, stored_note> notes;

uint32_t in_steps(double fraction)
{
    return static_cast<uint32_t>(std::lround(fraction * certain));
}

double from_steps(uint32_t steps)
{
    return static_cast<double>(steps) / certain;
}

edge rarer_way_from(basic_block block)
{
    edge one = EDGE_SUCC(block, 0), other = EDGE_SUCC(block, 1);
    return as_fraction(one->probability) <= as_fraction(other->probability) ? one : other;
}

note_key key_of(gcond *condition)
{
    expanded_location place = expand_location(gimple_location(condition));
    const char *file = place.file ? lbasename(place.file) : "";
    uint64_t hash = pgolens_hash(0, file, strlen(file));
    return {pgolens_hash_number(hash, static_cast<uint64_t>(place.line) << 32 | place.column),
            in_steps(as_fraction(rarer_way_from(gimple_bb(condition))->probability))};
}

note_key unique_key_for(gcond *condition)
{
    note_key key = key_of(condition);
    basic_block block = gimple_bb(condition);
    edge rarer = rarer_way_from(block);
    if (!notes.count(key) || !rarer->probability.reliable_p())
        return key;
    while (key.second > 1 && notes.count(key))
        key.second--;
    rarer->probability = profile_probability::probability_in_gcov_type(key.second, certain);
    EDGE_SUCC(block, EDGE_SUCC(block, 0) == rarer)->probability = rarer->probability.invert();
    return key;
}

void keep(const stored_note &note)
{
    auto entry = notes.emplace(note_key{note.place, note.rarer_way}, note);
    if (note.count > entry.first->second.count)
        entry.first->second = note;
}

const stored_note *nearest_to(note_key key)
{
    const stored_note *nearest = nullptr;
    auto consider = [&](const stored_note &note) {
        auto distance = [&](const stored_note &to) {
            return std::abs(static_cast<int64_t>(to.rarer_way) - key.second);
        };
        if (note.place == key.first && (!nearest || distance(note) < distance(*nearest)))
            nearest = &note;
    };
    auto above = notes.lower_bound(key);
    if (above != notes.end())
        consider(above->second);
    if (above != notes.begin())
        consider(std::prev(above)->second);
    return nearest;
}

stored_note keep_new(gcond *condition, const branch_note &note)
{
    note_key key = unique_key_for(condition);
    stored_note stored = {key.first,
                          note.count,
                          key.second,
                          note.percentile,
                          in_steps(note.reading.miss_rate),
                          in_steps(note.reading.cache_miss_rate),
                          in_steps(note.reading.memory_rate),
                          0};
    keep(stored);
    return stored;
}

} // namespace

void renote_branch(gcond *condition, const branch_note &note)
{
    keep_new(condition, note);
}

void note_branches(const probe_readings &readings)
{
    std::vector<stored_note> own;
    basic_block block = nullptr;
    FOR_EACH_BB_FN (block, cfun) {
        auto found = readings.find(condition_of(block));
        if (found == readings.end() || !found->second.measured)
            continue;
        uint64_t count = count_of(block);
        own.push_back(keep_new(condition_of(block), {count, percentile_of(count), found->second}));
    }
    if (flag_generate_lto)
        attach(current_function_decl, attachment_name, own);
}

void load_branch_notes()
{
    std::set<tree> seen;
    cgraph_node *node = nullptr;
    FOR_EACH_FUNCTION (node)
        if (seen.insert(node->decl).second)
            for (const stored_note &note : attached<stored_note>(node->decl, attachment_name))
                keep(note);
}

bool find_branch_note(gcond *condition, branch_note &note)
{
    note_key key = key_of(condition);
    const stored_note *found = nearest_to(key);
    /* With no place to go by, only the very same probability will do. */
    if (!found || (!is_known(gimple_location(condition)) && found->rarer_way != key.second))
        return false;
    /* The simulated predictor starts cold, and a copy may be more one-sided than the whole. */
    double miss_rate = from_steps(std::min(found->miss_rate, key.second));
    note = {found->count,
            found->percentile,
            {true, miss_rate, from_steps(found->cache_miss_rate), from_steps(found->memory_rate)}};
    return true;
}

} // namespace pgolens
