#include "plugin/explain/dump.h"

#include "plugin/explain/decisions.h"
#include "plugin/gcc/places.h"
#include "plugin/arguments.h"

#include "version.h"

#include <glob.h>

namespace pgolens
{
namespace
{

std::vector<pgolens_dump_cutoff> cutoffs;
std::vector<const char *> notes;
std::vector<uint64_t> linked_units;
std::deque<dumped_function> functions;
bool wanted_by_linked_unit;

template <typename Item> void lend(std::vector<Item> &items, Item *&array, size_t &count)
{
    array = items.data();
    count = items.size();
}

pgolens_dump_function flatten(dumped_function &function)
{
    pgolens_dump_function flat = function.head;
    lend(function.blocks, flat.blocks, flat.block_count);
    lend(function.edges, flat.edges, flat.edge_count);
    lend(function.loops, flat.loops, flat.loop_count);
    lend(function.heuristics, flat.heuristics, flat.heuristic_count);
    return flat;
}

pgolens_decision flatten(decision &record)
{
    pgolens_decision flat{};
    flat.kind = pgolens_kinds[record.kind].word;
    flat.action = pgolens_actions[record.action].word;
    flat.reason = record.reason.c_str();
    flat.function = record.function;
    flat.place = record.place;
    flat.count = in_samples(record.count, record.count_scale);
    for (pgolens_dump_target &target : record.targets)
        target.count = in_samples(target.count, record.count_scale);
    flat.undone = record.undone;
    lend(record.figures, flat.figures, flat.figure_count);
    lend(record.targets, flat.targets, flat.target_count);
    return flat;
}

template <typename Flat, typename Item> std::vector<Flat> flatten_all(std::deque<Item> &items)
{
    std::vector<Flat> flat;
    flat.reserve(items.size());
    for (Item &item : items)
        flat.push_back(flatten(item));
    return flat;
}

bool should_write()
{
    if (seen_error() || flag_compare_debug || !dump_base_name)
        return false;
    if (in_lto_p)
        return !linked_units.empty() && (wanted_by_linked_unit || arguments().dump);
    return arguments().dump && dump_header().profile;
}

/* An earlier link of the same output may have had more partitions than this one will. */
void remove_dumps_of_partitions()
{
    std::string output = dump_base_name, pattern;
    for (char each : output.substr(0, output.rfind("wpa")))
        pattern += strchr("*?[\\", each) ? std::string{'\\', each} : std::string{each};
    glob_t found{};
    if (glob((pattern + "ltrans[0-9]*.ltrans" PGOLENS_DUMP_SUFFIX).c_str(), 0, nullptr, &found) ==
        0)
        for (size_t i = 0; i < found.gl_pathc; i++)
            unlink(found.gl_pathv[i]);
    globfree(&found);
}

} // namespace

void write_dump()
{
    if (!should_write())
        return;
    if (flag_wpa)
        remove_dumps_of_partitions();
    pgolens_dump &dump = dump_header();
    dump.stage = in_lto_p            ? PGOLENS_STAGE_LTO_LINK
                 : flag_generate_lto ? PGOLENS_STAGE_LTO_COMPILE
                                     : PGOLENS_STAGE_COMPILE;
    dump.source = in_lto_p ? "" : main_input_filename;
    dump.directory = getpwd();
    dump.partial_training = flag_profile_partial_training && !in_lto_p;
    dump.compiler = version_string;
    auto flat_functions = flatten_all<pgolens_dump_function>(functions);
    auto flat_decisions = flatten_all<pgolens_decision>(all_decisions());
    std::sort(linked_units.begin(), linked_units.end());
    lend(cutoffs, dump.cutoffs, dump.cutoff_count);
    lend(notes, dump.notes, dump.note_count);
    lend(linked_units, dump.linked, dump.linked_count);
    lend(flat_functions, dump.functions, dump.function_count);
    lend(flat_decisions, dump.decisions, dump.decision_count);

    std::string path = std::string(dump_base_name) + PGOLENS_DUMP_SUFFIX;
    pgolens_error failure{};
    if (!pgolens_dump_write(path.c_str(), &dump, &failure))
        error_at(UNKNOWN_LOCATION, "pgolens: cannot write %qs: %s", path.c_str(), failure.message);
}

pgolens_dump &dump_header()
{
    static pgolens_dump header;
    return header;
}

void dump_cutoff(pgolens_dump_cutoff cutoff)
{
    cutoffs.push_back(cutoff);
}

void dump_note(const std::string &text)
{
    notes.push_back(kept(text));
}

void dump_linked_unit(uint64_t unit, bool wants_dump)
{
    linked_units.push_back(unit);
    wanted_by_linked_unit |= wants_dump;
}

dumped_function &dump_new_function(tree function)
{
    functions.emplace_back();
    pgolens_dump_function &head = functions.back().head;
    head.name = kept(lang_hooks.decl_printable_name(function, 1));
    head.assembler_name = symbol_name(function);
    head.place = place_of(DECL_SOURCE_LOCATION(function));
    head.ident = cgraph_node::get(function)->profile_id;
    return functions.back();
}

} // namespace pgolens
