#include "plugin/runtime/sampler.h"

#include "plugin/library.h"
#include "plugin/runtime/module.h"
#include "plugin/runtime/simulator.h"
#include "plugin/runtime/symbols.h"

namespace pgolens::runtime
{
namespace
{

/* A count starts at zero, so the closed gate is also a site's first pause. */
constexpr uint64_t closed_gate = 32, open_gate = static_cast<uint64_t>(INT32_MIN);

/* In samples.  A burst is as long as the site that starts it has run, within these. */
constexpr unsigned shortest_burst = 512, longest_burst = 4096;

/* Patterns of call targets, as in a walk over a tree, run to thousands, and the predictors must see
   one several times.  So a hot call's bursts, pauses and shares are all this many bits longer. */
constexpr unsigned hot_call_bits = 3, hot_call_executions = 1 << 18;

/* In executions of a site.  A rare site gets few samples from a burst, and would otherwise keep
   asking for more. */
constexpr unsigned pause_per_sample = 256, pause_per_burst = 8192, longest_pause = 1 << 20;
constexpr unsigned pause_per_execution = 2;

/* Each sample stands for itself, and for this share of the executions that none yet stands for. */
constexpr unsigned owed_share_bits = 11;

/* Events of other threads, after which the sampled one is taken to have ended or to be waiting. */
constexpr unsigned most_turned_away = 256;

struct site_state : simulated_site {
    using simulated_site::simulated_site;
    place count_left_at = field(intSI_type_node);
    place executions = number(), owed = number();

    value stretch(value is_call) const
    {
        return choose(is_call & (hot_call_executions < executions), hot_call_bits, 0);
    }
};

value room_for_counts(value sites)
{
    return (sites * sizeof(int32_t) + (cache_line - 1)) & -cache_line;
}

tree element_at(size_t offset)
{
    return build4(ARRAY_REF, intSI_type_node, unit_variable(), size_int(offset / sizeof(int32_t)),
                  NULL_TREE, NULL_TREE);
}

void set_gate(const unit_state &unit)
{
    value wanted = choose(unit.samples_left != 0, open_gate, closed_gate);
    when(unit.gate != wanted, [&] { unit.gate = wanted; });
}

/* Lengths vary, and the pauses with them, so as to lock on to no rhythm of the program. */
void start_burst(const unit_state &unit, const site_state &site, value stretch)
{
    module_state module(unit.module);
    publish_if_cleared(unit);
    value executions = site.executions;
    value length = least(most(executions, shortest_burst), longest_burst) << stretch;
    length = length - (executions * 0x9e3779b97f4a7c15U >> 56 & ((length >> 3) - 1));
    when(module.was_cleared, [&] {
        module.was_cleared = 0;
        shrink_tables(module);
    });
    expect_samples(module, length);
    unit.samples_left = length;
}

/* Returns from the probe unless this execution is to be sampled. */
void admit(const unit_state &unit, const site_state &site, value count, value stretch)
{
    value thread = thread_pointer();
    when(
        unit.samples_left == 0,
        [&] {
            set_gate(unit);
            return_if(not_negative(count) <= closed_gate);
            start_burst(unit, site, stretch);
        },
        [&] {
            when(unit.sampled_thread != thread, [&] {
                unit.turned_away += 1;
                return_if(unit.turned_away < most_turned_away);
            });
        });
    unit.sampled_thread = thread;
    unit.turned_away = 0;
    unit.samples_left = not_negative(unit.samples_left - 1);
    set_gate(unit);
}

/* Sets the site's next pause, and tells how many executions this sample stands for. */
value reschedule(const site_state &site, const place &count, value skipped, value stretch)
{
    value executions = site.executions + skipped + 1, owed = site.owed + skipped;
    value earned = most(not_negative(closed_gate - count), pause_per_burst) + pause_per_sample;
    value next = closed_gate - least(earned, least(closed_gate + executions * pause_per_execution,
                                                   value(longest_pause) << stretch));
    count = next;
    site.count_left_at = next;
    site.executions = executions;
    value share = owed >> (stretch + owed_share_bits);
    site.owed = owed - share;
    return 1 + share;
}

void probe(const parameters &given)
{
    unit_state unit(given[0]);
    module_state module(unit.module);
    return_if(module.address == 0);
    return_if(module.simulator == 0);

    value number = given[1] >> 1, sites = unit.site_count;
    auto site = item<site_state>(unit.address + unit.counts + room_for_counts(sites), number);
    array counters{unit.probe_counters + number * (PGOLENS_PROBE_COUNTERS * sizeof(uint64_t)),
                   uint64_type_node};
    place count = unit.count_of(number);
    /* After a reset, what the site did before is not owed. */
    when((counters[PGOLENS_PROBE_SAMPLES] == 0) & (site.executions != 0), [&] {
        site.executions = 0;
        site.owed = 0;
        site.count_left_at = 0;
    });
    value is_call = given[1] & 1, stretch = site.stretch(is_call);
    admit(unit, site, count, stretch);

    value skipped = not_negative(count - site.count_left_at - 1);
    value weight = reschedule(site, count, skipped, stretch),
          key = (sites << 16 ^ number) * 0x9e3779b1U;
    misses missed =
        simulate(module, site, unit.history, {key, is_call, given[2], given[3], skipped != 0});
    counters[PGOLENS_PROBE_SAMPLES] += weight;
    counters[PGOLENS_PROBE_MISSES] += weight * missed.predictor;
    counters[PGOLENS_PROBE_CACHE_MISSES] += weight * missed.near_cache;
    counters[PGOLENS_PROBE_MEMORY_READS] += weight * missed.far_cache;
}

} // namespace

size_t room_for_sites(size_t count)
{
    return tree_to_uhwi(room_for_counts(count).as(uint64_type_node)) +
           count * size_in_program<site_state>();
}

tree gate_of_unit()
{
    return element_at(0);
}

tree count_of_site(size_t site)
{
    return element_at(unit_state(0).counts + site * sizeof(int32_t));
}

tree probe_function()
{
    if (tree known = find_symbol("probe"))
        return known;
    add_simulator();
    /* Of all that the unit's code uses, the probe touches only the unit's state.  Told so, GCC keeps
       the program's variables and its own counters in registers across a site. */
    constexpr char effects[] = ".cw . . . ";
    tree word = pointer_sized_int_node;
    tree type = build_type_attribute_variant(
        function_type(void_type_node, {ptr_type_node, uint32_type_node, word, word}),
        tree_cons(get_identifier("fn spec"),
                  build_tree_list(NULL_TREE, build_string(strlen(effects), effects)), NULL_TREE));
    return function_named("probe", type, probe);
}

} // namespace pgolens::runtime
