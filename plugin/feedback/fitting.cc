#include "plugin/feedback/fitting.h"

#include "plugin/arguments.h"
#include "plugin/explain/dump.h"
#include "plugin/explain/stream_in.h"
#include "plugin/feedback/give_counts.h"
#include "plugin/feedback/lineage.h"
#include "plugin/feedback/plan.h"
#include "plugin/feedback/this_compile.h"
#include "plugin/feedback/unit_profile.h"
#include "plugin/gcc/places.h"
#include "plugin/training/describe.h"

extern "C" {
#include "lib/stale/staleness.h"
#include "lib/support/pool.h"
}

namespace pgolens
{
namespace
{

struct outcome {
    pgolens_fit_kind kind = PGOLENS_FIT_EXACT;
    double matched = 1;
    bool moved = false;
};

lineage ancestors;
std::unordered_map<cgraph_node *, outcome>
    outcomes; /* of those that the profile has counters for */

/* GCC makes this warning an error by default, so only the command line tells what the user said. */
pgolens_stale_rule rule_in_force()
{
    bool wants_error = false;
    for (unsigned i = 0; i < save_decoded_options_count; i++) {
        const cl_decoded_option &option = save_decoded_options[i];
        if (option.opt_index == OPT_Werror_ && strcmp(option.arg, "coverage-mismatch") == 0)
            wants_error = option.value;
    }
    return wants_error && !arguments().stale_given ? PGOLENS_STALE_ERROR : arguments().stale;
}

void refuse(tree function)
{
    error_at(
        DECL_SOURCE_LOCATION(function),
        "the control flow of function %qD does not match its profile data, and %qs forbids that",
        function,
        arguments().stale_given ? "-fplugin-arg-pgolens-stale=error" : "-Werror=coverage-mismatch");
}

/* Gives one of GCC's flags another value for a while. */
class overridden_flag
{
    int &flag, saved = 0;
    bool overridden = false;

  public:
    explicit overridden_flag(int &flag) : flag(flag) {}
    void set(int value)
    {
        if (!std::exchange(overridden, true))
            saved = flag;
        flag = value;
    }
    void restore()
    {
        if (std::exchange(overridden, false))
            flag = saved;
    }
};

/* Then GCC counts the same arcs as in training, provided that its own checksum agrees. */
bool looks_unchanged(const ancestor &was)
{
    const pgolens_function_details *trained = pgolens_details_of(&was.unit->map, was.function);
    if (!trained)
        return false;
    pgolens_function_details now = details_of_function();
    return now.body == trained->body && now.guesses == trained->guesses;
}

/* GCC never sees a thunk's blocks in this build, and reads its count before we can say its ident. */
void count_thunk(cgraph_node *node, const pgolens_gcda_function *counters)
{
    const pgolens_counters *arcs = counters ? &counters->counters[PGOLENS_COUNTER_ARCS] : nullptr;
    if (!arcs || arcs->count != 1 || !node->callees)
        return;
    node->callees->count = node->count =
        profile_count::from_gcov_type(arcs->values ? std::max<int64_t>(arcs->values[0], 0) : 0);
    outcomes[node] = {};
}

void dump_staleness(const pgolens_unit &unit)
{
    std::vector<pgolens_fit_kind> kinds(unit.map.function_count, PGOLENS_FIT_LOST);
    for (const auto &[node, result] : outcomes)
        if (const ancestor &was = ancestors.at(node); was.unit == &unit)
            kinds[was.function - unit.map.functions] = result.kind;
    static void *pool;
    pgolens_dump_staleness &staleness = dump_header().staleness;
    if (!pgolens_measure_staleness(&unit, kinds.data(), &pool, &staleness))
        xmalloc_failed(kinds.size());
    const pgolens_map_details *trained = pgolens_unit_details(&unit.map);
    if (!trained)
        return;
    pgolens_map_details now = this_compile();
    staleness.source_known = trained->source_hash && now.source_hash;
    staleness.source_changed = staleness.source_known && trained->source_hash != now.source_hash;
    if (strcmp(trained->flags, now.flags) != 0) {
        staleness.trained_flags = trained->flags;
        staleness.flags = now.flags;
    }
}

/* Inlined, a function with no counts has its caller's, and GCC's guess of a few trips would leave
   its loops cold wherever the call is. */
void keep_loops_warm(cgraph_node *node)
{
    function *body = DECL_STRUCT_FUNCTION(node->decl);
    bool has_cold_call = false;
    if (profile_status_for_fn(body) == PROFILE_READ || !loops_for_fn(body) ||
        !loops_for_fn(body)->tree_root->inner || DECL_DISREGARD_INLINE_LIMITS(node->decl) ||
        !plan_of(node->decl))
        return;
    for (cgraph_edge *call = node->callers; call; call = call->next_caller) {
        profile_count count = gimple_bb(call->call_stmt)->count.ipa();
        has_cold_call |= count.nonzero_p() && !maybe_hot_count_p(nullptr, count);
    }
    DECL_UNINLINABLE(node->decl) |= has_cold_call;
}

class fitting : public profile_observer
{
    pgolens_stale_rule rule = rule_in_force();
    overridden_flag missing{warn_missing_profile}, mismatch{warn_coverage_mismatch},
        correction{flag_profile_correction};
    bool has_lineage = false, has_idents = false;
    std::vector<cgraph_node *> functions;
    const ancestor *current = nullptr; /* of cfun, if the profile has counters for it */

    void unit_begins() override
    {
        const pgolens_unit *unit = unit_profile();
        if (unit || arguments().profile)
            mismatch.set(0);
        has_lineage =
            arguments().profile || (unit && unit->has_map && !param_profile_func_internal_id);
        if (!has_lineage)
            return;
        missing.set(0);
        ancestors = trace_lineage(rule == PGOLENS_STALE_MATCH);
        for (const auto &[node, was] : ancestors)
            if (node->thunk && was.function->block_count == 0)
                count_thunk(node, counters_of(was.function->ident));
    }

    /* The pass computes idents as it starts, so they can be replaced no sooner than this. */
    void restore_idents()
    {
        has_idents = true;
        for (const auto &[node, was] : ancestors)
            node->profile_id = static_cast<int>(was.function->ident);
        del_node_map();
        init_node_map(false);
    }

    void function_begins() override
    {
        cgraph_node *node = functions.emplace_back(cgraph_node::get(current_function_decl));
        if (has_lineage && !has_idents)
            restore_idents();
        auto found = ancestors.find(node);
        const pgolens_gcda_function *counters = counters_of(node->profile_id);
        current = nullptr;
        if (counters && !has_lineage)
            outcomes[node].moved = counters->line_checksum != coverage_compute_lineno_checksum();
        if (!counters || found == ancestors.end() || found->second.function->block_count == 0)
            return;
        current = &found->second;
        outcomes[node].moved =
            current->function->line != place_of(DECL_SOURCE_LOCATION(node->decl)).line;
    }

    void reading_begins() override
    {
        if (!current)
            return;
        await_reading_end();
        /* Under this ident GCC finds nothing. */
        if (current->only_presumed || !looks_unchanged(*current))
            functions.back()->profile_id = 0;
    }

    void reading_ends() override
    {
        if (!current)
            return;
        functions.back()->profile_id = static_cast<int>(current->function->ident);
        if (profile_status_for_fn(cfun) != PROFILE_READ)
            fit_cfun(*current, outcomes[functions.back()]);
    }

    void fit_cfun(const ancestor &was, outcome &result)
    {
        mapped_function now;
        unit_description().describe_flow(now);
        now.lend_arrays();
        std::vector<double> guesses = guessed_arc_frequencies();
        const pgolens_gcda_function *counters = counters_of(was.function->ident);
        pgolens_fit_request request = {
            {was.function, pgolens_details_of(&was.unit->map, was.function)},
            {&now.head, &now.details},
            counters,
            guesses.data(),
            was.only_presumed};
        void *pool = nullptr;
        pgolens_fit fit = pgolens_fit_function(&request, &pool);
        bool changed = fit.kind != PGOLENS_FIT_EXACT;
        result.kind = changed && rule != PGOLENS_STALE_MATCH ? PGOLENS_FIT_LOST : fit.kind;
        result.matched = fit.matched;
        if (changed && rule == PGOLENS_STALE_ERROR)
            refuse(current_function_decl);
        if (result.kind == PGOLENS_FIT_INFERRED)
            renumber_blocks(was.function->ident,
                            {fit.old_block, fit.old_block + now.blocks.size()});
        /* Its histograms, and the counts of its callees, need no longer agree with its own. */
        correction.set(1);
        if (result.kind != PGOLENS_FIT_LOST)
            give_counts(fit, *counters);
        pgolens_pool_free(&pool);
    }

    /* GCC's own warnings were off.  These are the ones that the user asked for. */
    void complain(cgraph_node *node) const
    {
        if (rule == PGOLENS_STALE_ERROR && !has_lineage && unit_profile() &&
            state_without_counts(node) == PGOLENS_PROFILE_MISMATCHED)
            refuse(node->decl);
        if (has_lineage && !ancestors.count(node) && global_options_set.x_warn_missing_profile)
            warning_at(DECL_SOURCE_LOCATION(node->decl), OPT_Wmissing_profile,
                       "profile for function %qD not found in profile data", node->decl);
    }

    void unit_ends() override
    {
        missing.restore();
        mismatch.restore();
        correction.restore();
        for (cgraph_node *node : functions) {
            complain(node);
            if (has_lineage)
                keep_loops_warm(node);
        }
        if (arguments().dump && has_lineage && unit_profile())
            dump_staleness(*unit_profile());
    }
};

} // namespace

profile_observer *fitting_observer()
{
    return new fitting;
}

void explain_fit(cgraph_node *node, pgolens_dump_function &dumped)
{
    auto found = outcomes.find(node);
    if (found == outcomes.end())
        return;
    const outcome &result = found->second;
    auto was = ancestors.find(node);
    bool presumed = was != ancestors.end() && was->second.only_presumed;
    if (result.kind == PGOLENS_FIT_LOST) {
        dumped.state = presumed ? PGOLENS_PROFILE_MISSING : PGOLENS_PROFILE_MISMATCHED;
        return;
    }
    dumped.moved = result.moved && dumped.state == PGOLENS_PROFILE_RAN;
    dumped.inferred = result.kind == PGOLENS_FIT_INFERRED && dumped.state == PGOLENS_PROFILE_RAN;
    dumped.matched = result.matched;
    if (presumed) {
        dumped.trained_as = was->second.function->name;
        dumped.trained_in = was->second.unit->key;
    }
}

} // namespace pgolens
