#include "plugin/calls/outcomes.h"

#include "plugin/gcc/attachment.h"
#include "plugin/gcc/ipa.h"
#include "plugin/gcc/places.h"

#include "file-prefix-map.h"

extern "C" {
#include "lib/calls/guards.h"
}

namespace pgolens
{
namespace
{

constexpr const char *calls_attachment = "pgolens calls 1";
constexpr const char *names_attachment = "pgolens call names 1";

struct promoted_call {
    uint64_t site_count, count;
    uint32_t ident, line, column;
    uint32_t function, file, target; /* offsets into the names */
    uint32_t record, target_number;  /* hold only in the compile that promoted it */
};

std::vector<promoted_call> unattached_calls;
std::vector<char> unattached_names;

uint32_t add_name(const char *name)
{
    size_t offset = unattached_names.size();
    unattached_names.insert(unattached_names.end(), name, name + strlen(name) + 1);
    return offset;
}

/* Sees through aliases and the clones that constant propagation and inlining have made. */
uint32_t ident_of(cgraph_node *callee)
{
    cgraph_node *node = callee->ultimate_alias_target();
    while (!node->profile_id && node->clone_of)
        node = node->clone_of;
    return node->profile_id;
}

/* lto1 has no statements, so there any call of the same function to the same target matches. */
bool matches(const promoted_call &promoted, cgraph_edge *call)
{
    if (promoted.ident != ident_of(call->callee))
        return false;
    if (in_lto_p || !call->call_stmt || !is_known(gimple_location(call->call_stmt)))
        return true;
    expanded_location place = expand_location(gimple_location(call->call_stmt));
    return promoted.line == static_cast<uint32_t>(place.line) &&
           promoted.column == static_cast<uint32_t>(place.column);
}

location_t location_at(const char *file, const promoted_call &promoted)
{
    linemap_add(line_table, LC_ENTER, false, file, promoted.line);
    linemap_line_start(line_table, promoted.line, promoted.column + 1);
    location_t location = linemap_position_for_column(line_table, promoted.column);
    linemap_add(line_table, LC_LEAVE, false, nullptr, 0);
    return location;
}

/* The compile's dump has the record already; `pgolens` joins this one to it. */
void record_at_link(tree caller, const promoted_call &promoted)
{
    static std::set<std::tuple<const char *, const char *, uint32_t, uint32_t, uint32_t>> recorded;
    std::vector<char> names = attached<char>(caller, names_attachment);
    const char *function = kept(&names[promoted.function]), *file = kept(&names[promoted.file]);
    if (!recorded.emplace(function, file, promoted.line, promoted.column, promoted.ident).second)
        return;
    decision &record = record_decision(PGOLENS_KIND_CALL, caller, location_at(file, promoted),
                                       promoted.site_count);
    record.function = function;
    record.action = PGOLENS_ACTION_PROMOTED;
    record.reason = "inlined at the link";
    record.targets.push_back({kept(&names[promoted.target]), promoted.count, true, "inlined"});
}

} // namespace

unsigned record_inlined_calls()
{
    cgraph_node *node = nullptr;
    FOR_EACH_DEFINED_FUNCTION (node)
        for (const auto &promoted : attached<promoted_call>(node->decl, calls_attachment)) {
            cgraph_edge *call = node->callees;
            while (call && (call->inline_failed || !matches(promoted, call)))
                call = call->next_callee;
            if (!call)
                continue;
            if (!in_lto_p)
                all_decisions()[promoted.record].targets[promoted.target_number].outcome =
                    "inlined";
            else if (plan_of(node->decl))
                record_at_link(node->decl, promoted);
        }
    return 0;
}

void follow_promoted_call(const decision &record, size_t target, uint32_t ident)
{
    gcc_assert(&record == &all_decisions().back());
    expanded_location place = expand_location(record.location);
    unattached_calls.push_back(
        {record.count, record.targets[target].count, ident, static_cast<uint32_t>(place.line),
         static_cast<uint32_t>(place.column), add_name(record.function),
         add_name(place.file ? remap_debug_filename(place.file) : ""),
         add_name(record.targets[target].name), static_cast<uint32_t>(all_decisions().size() - 1),
         static_cast<uint32_t>(target)});
}

void attach_promoted_calls()
{
    attach(current_function_decl, calls_attachment, unattached_calls);
    attach(current_function_decl, names_attachment, unattached_names);
    unattached_calls.clear();
    unattached_names.clear();
}

bool has_promoted_calls(tree function)
{
    return has_mark(function, calls_attachment);
}

bool was_promoted_beyond_stock(cgraph_edge *call)
{
    std::vector<promoted_call> calls =
        attached<promoted_call>(call->caller->decl, calls_attachment);
    return std::any_of(calls.begin(), calls.end(), [&](const promoted_call &each) {
        bool stock_would = each.count >= each.site_count - each.count && !call->callee->thunk;
        return !stock_would && matches(each, call);
    });
}

uint64_t promoted_call_cutoff(cgraph_edge *call, const plan &in_force)
{
    const ipa_size_summary *callee = ipa_size_summaries->get(call->callee->function_symbol());
    for (const auto &promoted : attached<promoted_call>(call->caller->decl, calls_attachment))
        if (callee && promoted.site_count >= in_force.icp_count && matches(promoted, call))
            return pgolens_promoted_inline_cutoff(promoted.count, callee->size, in_force.icp_count);
    return PGOLENS_NO_COUNT;
}

} // namespace pgolens
