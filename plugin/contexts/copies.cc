/* All copies are made first, from functions that still call the originals; then the calls are sent
   to them, and each original keeps the counts that its copies did not take. */
#include "plugin/contexts/copies.h"

#include "cfgexpand.h"

#include "plugin/contexts/link.h"
#include "plugin/contexts/profile.h"
#include "plugin/explain/decisions.h"
#include "plugin/explain/dump.h"
#include "plugin/feedback/skip.h"
#include "plugin/gcc/attachment.h"
#include "plugin/gcc/passes.h"
#include "plugin/gcc/places.h"
#include "plugin/gcc/reproducible.h"
#include "plugin/feedback/plan.h"

extern "C" {
#include "lib/contexts/miss_rate.h"
#include "lib/support/pool.h"
#include "lib/contexts/preinline.h"
}

namespace pgolens
{
namespace
{

constexpr uint32_t none = PGOLENS_NO_CONTEXT;
constexpr const char *copy_mark = "pgolens context";

/* The original of a function, or one of its copies. */
struct body {
    cgraph_node *node;
    std::vector<gcall *> calls; /* by their numbers; null for one that is gone */
    std::vector<std::pair<gcall *, cgraph_node *>> redirections{};
    std::vector<std::pair<gcall *, uint64_t>> requests{};
};

struct probed_site {
    gimple *statement;
    probe_reading reading;
    pgolens_outcomes outcomes;
};

struct local_function {
    recountable_function profile;
    body original{profile.node, profile.calls};
    bool was_copied = false;
    pgolens_context_counts left_over{};
    std::vector<probed_site> probed{};
};

pgolens_outcomes outcomes_of(gimple *statement)
{
    return {static_cast<double>(count_of(gimple_bb(statement))), minority_share(statement)};
}

probe_reading reading_in_cfun(const probed_site &merged, gimple *statement)
{
    probe_reading reading = merged.reading;
    reading.miss_rate =
        pgolens_miss_rate_in_context(reading.miss_rate, merged.outcomes, outcomes_of(statement));
    return reading;
}

template <typename Visitor> void for_each_statement(Visitor visit)
{
    basic_block block = nullptr;
    FOR_EACH_BB_FN (block, cfun)
        for (auto at = gsi_start_bb(block); !gsi_end_p(at); gsi_next(&at))
            visit(gsi_stmt(at));
}

/* A copied statement keeps its uid: calls get their number, and probed sites theirs above that. */
constexpr unsigned call_uids = PGOLENS_CONTEXT_MOST_CALLS + 1;

void prepare_for_copying(local_function &function, const probe_readings &readings)
{
    function.left_over = function.profile.take_merged_counts();
    for_each_statement([&](gimple *statement) {
        auto found = readings.find(statement);
        if (found != readings.end())
            function.probed.push_back({statement, found->second, outcomes_of(statement)});
        gimple_set_uid(statement, found == readings.end() ? 0 : function.probed.size() * call_uids);
    });
    const std::vector<gcall *> &calls = function.profile.calls;
    for (size_t i = 0; i < calls.size() && i + 1 < call_uids; i++)
        gimple_set_uid(calls[i], gimple_uid(calls[i]) + i + 1);
    function.was_copied = true;
}

/* GCC then inlines the copy's one call whatever the sizes.  That would lift its limit on the stack
   frame too, which recursion multiplies, so a copy with a large frame goes by the usual rules. */
void lift_size_limits(cgraph_node *copy)
{
    tree decl = copy->decl;
    add_mark(decl, copy_mark);
    DECL_ATTRIBUTES(decl) = tree_cons(get_identifier("no_icf"), NULL_TREE, DECL_ATTRIBUTES(decl));
    if (!lookup_attribute("noinline", DECL_ATTRIBUTES(decl)) &&
        estimated_stack_frame_size(copy) <= opt_for_fn(decl, param_large_stack_frame))
        DECL_DISREGARD_INLINE_LIMITS(decl) = 1;
}

class copier
{
    pgolens_context_tree tree{};
    pgolens_context_choice choice{};
    std::unordered_map<uint32_t, uint32_t> function_with_key;
    std::set<std::string> own_names;
    std::map<uint32_t, local_function> functions; /* by their index in the tree */
    std::map<uint32_t, body> copies;              /* by context */
    void *pool = nullptr;

    template <typename Map> static auto *find(Map &map, uint32_t index)
    {
        auto found = map.find(index);
        return found == map.end() ? nullptr : &found->second;
    }

    uint64_t id_of(uint32_t index) const
    {
        uint64_t id = tree.functions[tree.contexts[index].function].key;
        for (; index != none; index = tree.contexts[index].parent)
            id = pgolens_hash_number(id,
                                     PGOLENS_FRAME(tree.functions[tree.contexts[index].caller].key,
                                                   tree.contexts[index].call));
        return id;
    }

    std::string path_of(uint32_t index) const
    {
        const pgolens_context &context = tree.contexts[index];
        return (context.parent == none ? tree.functions[context.caller].name
                                       : path_of(context.parent)) +
               " -> " + tree.functions[context.function].name;
    }

    /* Null if the copy cannot be made. */
    cgraph_node *make_copy(uint32_t index, local_function &function, probe_readings &readings)
    {
        cgraph_node *original = function.profile.node;
        uint32_t arc_count = tree.functions[tree.contexts[index].function].arc_count;
        pgolens_context_counts counts{};
        if (!can_be_copied(original) || arc_count != function.profile.arc_count() ||
            !pgolens_counts_of_copy(&tree, &choice, index, &pool, &counts) || !counts.arcs)
            return nullptr;
        {
            inside_function inside(original);
            if (!function.was_copied)
                prepare_for_copying(function, readings);
            function.profile.recount(counts);
        }
        pgolens_counts_subtract(&function.left_over, &counts, arc_count);
        cgraph_node *node = original->create_version_clone_with_body(vNULL, nullptr, nullptr,
                                                                     nullptr, nullptr, "context");
        if (!node)
            return nullptr;
        body &copy = copies.emplace(index, body{node, {}}).first->second;
        copy.calls.resize(function.profile.calls.size());
        inside_function inside(node);
        for_each_statement([&](gimple *statement) {
            size_t call = gimple_uid(statement) % call_uids - 1,
                   site = gimple_uid(statement) / call_uids - 1;
            if (call < copy.calls.size())
                copy.calls[call] = dyn_cast<gcall *>(statement);
            if (site < function.probed.size())
                readings[statement] = reading_in_cfun(function.probed[site], statement);
        });
        lift_size_limits(node);
        return node;
    }

    /* Null, or why the choice cannot be followed at CALL. */
    const char *follow_choice(uint32_t index, body &caller, gcall *call, probe_readings &readings)
    {
        if (is_skipped(caller.node->decl) || is_from_skipped_function(call))
            return skipped_reason;
        if (!local_callee(call)) {
            caller.requests.emplace_back(call, id_of(index));
            return flag_generate_lto ? nullptr : pgolens_verdict_reason(PGOLENS_CONTEXT_OTHER_UNIT);
        }
        local_function *callee = find(functions, tree.contexts[index].function);
        if (!callee || callee->profile.node != local_callee(call))
            return "this unit's profile has no counts for it, or it has changed since training";
        availability available{};
        cgraph_node::get(gimple_call_fndecl(call))->ultimate_alias_target(&available, caller.node);
        cgraph_node *copy =
            available > AVAIL_INTERPOSABLE ? make_copy(index, *callee, readings) : nullptr;
        if (!copy)
            return pgolens_verdict_reason(PGOLENS_CONTEXT_UNCOPYABLE);
        caller.redirections.emplace_back(call, copy);
        return nullptr;
    }

    void record(uint32_t index, const body &caller, gcall *call, const char *obstacle) const
    {
        const pgolens_context &context = tree.contexts[index];
        decision &record = record_decision(PGOLENS_KIND_CONTEXT, caller.node->decl,
                                           location_of(call), context.weight.entries);
        if (pgolens_is_copied(choice.verdicts[index]) && !obstacle)
            record.action = PGOLENS_ACTION_CLONED;
        record.reason = path_of(index) + ": " +
                        (obstacle ? obstacle : pgolens_verdict_reason(choice.verdicts[index]));
        record.figures = {percentile_figure(percentile_of(context.weight.peak)),
                          {"depth", static_cast<double>(pgolens_context_depth(&tree, index))},
                          {"gain_rate", context.gain / 1000.0},
                          {"size", static_cast<double>(tree.functions[context.function].size)}};
    }

    /* The caller's unit decides on a context, and keeps its record. */
    void decide_as_caller(uint32_t index, local_function &function, probe_readings &readings)
    {
        const pgolens_context &context = tree.contexts[index];
        body *copied_caller = find(copies, context.parent);
        body &caller = copied_caller ? *copied_caller : function.original;
        gcall *call = context.call < caller.calls.size() ? caller.calls[context.call] : nullptr;
        if (!call || !gimple_bb(call) || !gimple_call_fndecl(call))
            return;
        const char *obstacle = nullptr;
        if (pgolens_is_copied(choice.verdicts[index]))
            obstacle = context.parent != none && !copied_caller
                           ? "its caller could not be copied"
                           : follow_choice(index, caller, call, readings);
        record(index, caller, call, obstacle);
    }

    void serve_other_unit(uint32_t index, probe_readings &readings)
    {
        const pgolens_context &context = tree.contexts[index];
        local_function *function = find(functions, context.function);
        if (!function || !pgolens_is_copied(choice.verdicts[index]) ||
            (context.site.flags & PGOLENS_CALL_HAS_BODY))
            return;
        cgraph_node *original = function->profile.node;
        if (TREE_PUBLIC(original->decl) && !DECL_WEAK(original->decl) &&
            !DECL_COMDAT(original->decl))
            if (cgraph_node *copy = make_copy(index, *function, readings))
                offer_copy(copy, original, id_of(index));
    }

    static void send_calls(const body &caller)
    {
        inside_function inside(caller.node);
        for (const auto &[call, copy] : caller.redirections) {
            gimple_call_set_fndecl(call, copy->decl);
            update_stmt(call);
        }
        if (flag_generate_lto && !caller.requests.empty())
            request_copies(caller.requests);
        cgraph_edge::rebuild_edges();
        compute_function_frequency();
    }

    static void keep_the_rest(local_function &function, probe_readings &readings)
    {
        inside_function inside(function.profile.node);
        function.profile.recount(function.left_over);
        for (const probed_site &site : function.probed)
            readings[site.statement] = reading_in_cfun(site, site.statement);
    }

  public:
    /* False if there is nothing to do. */
    bool choose(const pgolens_summary *summary)
    {
        pgolens_error failure{};
        if (!pgolens_summary_contexts(summary, &tree, &failure) ||
            !(pgolens_preinline_at(&tree, summary, arguments().hot, flag_generate_lto, &choice) ||
              pgolens_out_of_memory(&failure))) {
            tell_user(formatted("contexts are not used: %s", failure.message));
            return false;
        }
        if (tree.time == 0)
            dump_note("the profile has no contexts: train with -fplugin-arg-pgolens-contexts");
        for (uint32_t i = 0; i < tree.function_count; i++) {
            function_with_key[tree.functions[i].key] = i;
            if (tree.functions[i].unit == unit_profile()->key)
                own_names.insert(tree.functions[i].name);
        }
        return tree.context_count > 0;
    }

    void note_cfun()
    {
        numbered_calls numbered = number_calls();
        const char *name = symbol_name(current_function_decl);
        if (const uint32_t *index = find(function_with_key, pgolens_context_key(&numbered.entry)))
            functions.try_emplace(*index);
        else if (own_names.count(name))
            tell_user(formatted("%s: the contexts of %s are left out: its calls have changed since "
                                "training",
                                dump_header().profile, name));
    }

    std::vector<cgraph_node *> run(probe_readings &readings)
    {
        for (uint32_t i = 0; i < tree.context_count; i++) {
            if (!pgolens_context_was_decided(&tree, &choice, i))
                continue;
            if (local_function *caller = find(functions, tree.contexts[i].caller))
                decide_as_caller(i, *caller, readings);
            else if (flag_generate_lto)
                serve_other_unit(i, readings);
        }
        std::vector<cgraph_node *> made;
        for (auto &[index, function] : functions) {
            if (function.was_copied)
                keep_the_rest(function, readings);
            if (!function.original.redirections.empty() || !function.original.requests.empty())
                send_calls(function.original);
        }
        for (const auto &[index, copy] : copies) {
            send_calls(copy);
            made.push_back(copy.node);
        }
        return made;
    }

    ~copier()
    {
        pgolens_pool_free(&pool);
        pgolens_context_choice_free(&choice);
        pgolens_context_tree_free(&tree);
    }
};

std::unique_ptr<copier> at_work;

} // namespace

bool is_context_copy(tree function)
{
    return has_mark(function, copy_mark);
}

void choose_contexts()
{
    if (!arguments().contexts || !unit_profile() || !program_summary())
        return;
    if (must_not_depend_on_order_of_runs()) {
        dump_note("contexts are not used: -fprofile-reproducible= rules them out");
        return;
    }
    at_work = std::make_unique<copier>();
    if (!at_work->choose(program_summary()))
        at_work.reset();
}

void note_for_contexts()
{
    if (at_work)
        at_work->note_cfun();
}

std::vector<cgraph_node *> copy_contexts(probe_readings &readings)
{
    std::unique_ptr<copier> finishing = std::move(at_work);
    return finishing ? finishing->run(readings) : std::vector<cgraph_node *>{};
}

} // namespace pgolens
