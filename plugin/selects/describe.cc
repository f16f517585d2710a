#include "plugin/selects/describe.h"

#include "plugin/gcc/places.h"
#include "plugin/gcc/sites.h"

namespace pgolens
{
namespace
{

/* A larger loop is not looked at, so that a site costs the same in a function of any size. */
constexpr unsigned most_loop_blocks = 160;

/* Blocks that run less often than this for each trip are left out. */
constexpr double least_runs_per_trip = 0.01;

constexpr int half_a_line = 32; /* bytes */

double runs_per(basic_block block, basic_block header)
{
    return block->count.to_sreal_scale(header->count).to_double();
}

void visit(basic_block block, const class loop *loop, std::set<basic_block> &seen,
           std::vector<basic_block> &bottom_up)
{
    seen.insert(block);
    for (edge out : block->succs)
        if (!seen.count(out->dest) && flow_bb_inside_loop_p(loop, out->dest))
            visit(out->dest, loop, seen, bottom_up);
    bottom_up.push_back(block);
}

/* The blocks of one trip, each before those that it leads to.  Empty if there is no such loop. */
std::vector<basic_block> trip_through(const hammock &site)
{
    const class loop *loop = site.head->loop_father;
    if (!loop_outer(loop) || !loop->header || loop->num_nodes > most_loop_blocks ||
        !loop->header->count.nonzero_p() || runs_per(site.head, loop->header) < least_runs_per_trip)
        return {};
    std::set<basic_block> seen;
    std::vector<basic_block> bottom_up, trip;
    visit(loop->header, loop, seen, bottom_up);
    std::copy_if(
        bottom_up.rbegin(), bottom_up.rend(), std::back_inserter(trip), [&](basic_block block) {
            return site.has_in_arm(block) || runs_per(block, loop->header) >= least_runs_per_trip;
        });
    return trip;
}

/* Whether two loads read fields of one small object, and so wait for the same cache line. */
bool read_one_line(gimple *one, gimple *other)
{
    if (!one || !other || !gimple_assign_load_p(one) || !gimple_assign_load_p(other))
        return false;
    poly_int64 at = 0, other_at = 0;
    tree object = get_addr_base_and_unit_offset(gimple_assign_rhs1(one), &at);
    tree other_object = get_addr_base_and_unit_offset(gimple_assign_rhs1(other), &other_at);
    return object && other_object && operand_equal_p(object, other_object, OEP_ADDRESS_OF) &&
           known_lt(at, other_at + half_a_line) && known_lt(other_at, at + half_a_line);
}

/* Turns statements into the operations of lib/selects/recurrence.h. */
class dependence_graph
{
    const hammock &site;
    tree compared;
    gimple *condition_load;
    double condition_load_latency;
    std::unordered_map<gimple *, tree> guarded; /* to the type of its selected operand */
    std::unordered_map<tree, int32_t> producers;

    int32_t producer_of(tree value) const
    {
        auto found = producers.find(value);
        return found == producers.end() ? PGOLENS_NO_INPUT : found->second;
    }

    int32_t add(pgolens_operation_kind kind, int32_t first = PGOLENS_NO_INPUT,
                int32_t second = PGOLENS_NO_INPUT, double first_share = 0)
    {
        operations.push_back({kind, {first, second, PGOLENS_NO_INPUT}, 0, 0, first_share});
        return static_cast<int32_t>(operations.size()) - 1;
    }

    int32_t add_choice(gphi *choice)
    {
        int32_t added =
            add(PGOLENS_OPERATION_CHOICE, producer_of(site.value(choice, 0)),
                producer_of(site.value(choice, 1)), as_fraction(site.arms[0].entry->probability));
        operations.back().select_latency =
            cost_of_select(TREE_TYPE(gimple_phi_result(choice)), compared).latency;
        return added;
    }

    /* What PHI gets from within the loop, each input for its share. */
    int32_t add_merge(gphi *phi)
    {
        bool is_choice = std::count(site.choices.begin(), site.choices.end(), phi) != 0;
        int32_t merged = is_choice ? add_choice(phi) : PGOLENS_NO_INPUT;
        double weight = is_choice ? runs_per(site.head, site.head) : 0;
        for (edge in : gimple_bb(phi)->preds) {
            double share = in->count().to_sreal_scale(site.head->count).to_double();
            if ((is_choice && (in == site.arms[0].exit || in == site.arms[1].exit)) || share <= 0 ||
                !flow_bb_inside_loop_p(site.head->loop_father, in->src))
                continue;
            int32_t input = producer_of(PHI_ARG_DEF_FROM_EDGE(phi, in));
            merged = weight == 0
                         ? input
                         : add(PGOLENS_OPERATION_MERGE, merged, input, weight / (weight + share));
            weight += share;
        }
        return merged;
    }

    void add_statement(gimple *statement)
    {
        auto guard = guarded.find(statement);
        int32_t added =
            add(guard == guarded.end() ? PGOLENS_OPERATION_PLAIN : PGOLENS_OPERATION_GUARDED);
        pgolens_operation &operation = operations.back();
        if (guard != guarded.end())
            operation.select_latency = cost_of_select(guard->second, compared).latency;
        /* Once GCC has hoisted both children of a tree's node, a branch has nothing to prefetch. */
        bool waits = statement == condition_load || (gimple_bb(statement) == site.head &&
                                                     read_one_line(statement, condition_load));
        operation.latency = waits ? condition_load_latency : cost_of_statement(statement).latency;
        int inputs = 0;
        ssa_op_iter operands;
        tree operand = NULL_TREE;
        FOR_EACH_SSA_TREE_OPERAND (operand, statement, operands, SSA_OP_USE)
            if (inputs < PGOLENS_OPERATION_INPUTS && producer_of(operand) != PGOLENS_NO_INPUT)
                operation.inputs[inputs++] = producer_of(operand);
        FOR_EACH_SSA_TREE_OPERAND (operand, statement, operands, SSA_OP_DEF)
            producers[operand] = added;
        if (statement == site.condition)
            condition = added;
    }

    template <typename Action> static void for_each_value_phi(basic_block block, Action action)
    {
        for (gphi_iterator at = gsi_start_phis(block); !gsi_end_p(at); gsi_next(&at))
            if (!virtual_operand_p(gimple_phi_result(at.phi())))
                action(at.phi(), gimple_phi_result(at.phi()));
    }

    void add_statements(basic_block block)
    {
        for (auto at = gsi_start_nondebug_bb(block); !gsi_end_p(at) && fits();
             gsi_next_nondebug(&at))
            add_statement(gsi_stmt(at));
    }

    std::vector<pgolens_operation> operations;
    int32_t condition = PGOLENS_NO_INPUT;

  public:
    dependence_graph(const hammock &site, const speculation &both_arms,
                     const probe_reading &reading)
        : site(site), compared(TREE_TYPE(gimple_cond_lhs(site.condition))),
          condition_load(load_behind(site.condition)),
          condition_load_latency(pgolens_load_latency(reading.cache_miss_rate, reading.memory_rate))
    {
        for (const step &each : both_arms.steps) {
            if (each.how == treatment::masked)
                guarded[each.origin] = TREE_TYPE(gimple_assign_rhs1(each.statement));
            else if (each.how == treatment::redirected || each.how == treatment::paired)
                guarded[each.origin] = guarded[each.partner_origin] = ptr_type_node;
        }
    }

    bool fits() const { return operations.size() <= PGOLENS_MOST_OPERATIONS; }

    void add_trip(const std::vector<basic_block> &trip)
    {
        basic_block header = trip.front();
        for_each_value_phi(header, [&](gphi *, tree result) {
            producers[result] = add(PGOLENS_OPERATION_CARRIED);
        });
        for (basic_block block : trip) {
            if (block != header && fits())
                for_each_value_phi(
                    block, [&](gphi *phi, tree result) { producers[result] = add_merge(phi); });
            add_statements(block);
        }
        for_each_value_phi(header, [&](gphi *phi, tree result) {
            int32_t from_latch = add_merge(phi);
            operations[producer_of(result)].inputs[0] = from_latch;
        });
    }

    /* The site by itself, with the end of its head. */
    void add_site()
    {
        std::vector<gimple *> backwards;
        for (auto at = gsi_last_nondebug_bb(site.head);
             !gsi_end_p(at) && backwards.size() < PGOLENS_MOST_OPERATIONS / 8;
             gsi_prev_nondebug(&at))
            backwards.push_back(gsi_stmt(at));
        std::for_each(backwards.rbegin(), backwards.rend(), [&](gimple *s) { add_statement(s); });
        for (const arm &side : site.arms)
            for (basic_block block : side.blocks)
                add_statements(block);
        for (gphi *choice : site.choices)
            add_choice(choice);
        operations.resize(std::min<size_t>(operations.size(), PGOLENS_MOST_OPERATIONS));
    }

    pgolens_recurrence recurrence() const
    {
        pgolens_dependences loop = {operations.data(), operations.size(), condition};
        return pgolens_recurrence_of(&loop);
    }
};

double extra_work_for(const step &each, tree compared)
{
    double address = cost_of_select(ptr_type_node, compared).work + 1, work = 0;
    if (each.how == treatment::redirected || each.how == treatment::paired)
        work += address;
    if (each.partner && gimple_store_p(each.statement))
        work += cost_of_select(TREE_TYPE(memory_of(each.statement)), compared).work;
    for (tree harmless : each.harmless)
        if (harmless)
            work += cost_of_select(TREE_TYPE(harmless), compared).work;
    return work;
}

void describe_trip(const hammock &site, const std::vector<basic_block> &trip,
                   pgolens_select_site &described)
{
    described.runs_per_trip = runs_per(site.head, trip.front());
    described.whole_loop_seen = true;
    for (basic_block block : trip) {
        if (site.has_in_arm(block))
            continue;
        for (auto at = gsi_start_nondebug_bb(block); !gsi_end_p(at); gsi_next_nondebug(&at)) {
            gimple *statement = gsi_stmt(at);
            described.other_work +=
                runs_per(block, trip.front()) * cost_of_statement(statement).work;
            if (is_gimple_call(statement) && gimple_vuse(statement))
                described.whole_loop_seen = false;
        }
    }
}

} // namespace

pgolens_select_site describe_arms(const hammock &site, const speculation &both_arms)
{
    pgolens_select_site described{};
    tree compared = TREE_TYPE(gimple_cond_lhs(site.condition));
    for (const step &each : both_arms.steps) {
        double work = cost_of_statement(each.statement).work;
        described.arm_work[each.side] += work;
        described.arm_work[!each.side] += each.partner ? work : 0;
        described.select_work += work + extra_work_for(each, compared);
    }
    for (gphi *choice : site.choices)
        described.select_work +=
            cost_of_select(TREE_TYPE(gimple_phi_result(choice)), compared).work;
    described.phi_count = site.choices.size();
    return described;
}

double latency_after_condition(const speculation &both_arms, const probe_reading &reading)
{
    double latency = 0;
    bool waits = false;
    for (const step &each : both_arms.steps) {
        waits |= each.how != treatment::plain;
        if (waits)
            latency += memory_of(each.statement)
                           ? pgolens_load_latency(reading.cache_miss_rate, reading.memory_rate)
                           : cost_of_statement(each.statement).latency;
    }
    return latency;
}

pgolens_select_site describe_select(const hammock &site, const speculation &both_arms,
                                    const probe_reading &reading)
{
    pgolens_select_site described = describe_arms(site, both_arms);
    described.taken = as_fraction(site.arms[0].entry->probability);
    described.miss_rate_known = reading.measured;
    described.miss_rate = reading.miss_rate;

    std::vector<basic_block> trip = trip_through(site);
    if (!trip.empty()) {
        dependence_graph graph(site, both_arms, reading);
        graph.add_trip(trip);
        if (graph.fits()) {
            described.recurrence = graph.recurrence();
            describe_trip(site, trip, described);
            return described;
        }
    }
    dependence_graph graph(site, both_arms, reading);
    graph.add_site();
    described.recurrence = graph.recurrence();
    described.runs_per_trip = 1;
    return described;
}

} // namespace pgolens
