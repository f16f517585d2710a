/* Hands the contexts to libgcov as top-N counters, in the layout of lib/contexts/layout.h. */
#include "plugin/runtime/context_state.h"

#include "plugin/runtime/symbols.h"

namespace pgolens::runtime
{
namespace
{

/* libgcov keeps 32 values of a site when it merges runs; the rest is room for other runs' own. */
constexpr unsigned most_pairs = 32, most_kept_contexts = 24;

/* In a full site, a new value only replaces a rarer one. */
void add_pair_to_site(const parameters &given)
{
    context_store store(given[0]);
    top_n_site site(given[1]);
    value key = given[2], count = given[3];
    return_if(count == 0);
    site.total += count;
    place rarest = variable(site.pairs);
    for_list(site.pairs, &top_n_pair::next, [&](const top_n_pair &each) {
        value is_same = each.key == key;
        when(is_same, [&] { each.count += count; });
        return_if(is_same);
        when(each.count < top_n_pair(rarest).count, [&] { rarest = each.address; });
    });
    when((site.pair_count < most_pairs) & (store.pairs_used < pair_pool_size), [&] {
        auto added = item<top_n_pair>(store.address + store.pairs, store.pairs_used);
        store.pairs_used += 1;
        added.count = 0;
        added.next = site.pairs;
        site.pairs = rarest = added.address;
        site.pair_count += 1;
    });
    top_n_pair replaced(rarest);
    return_if(replaced.address == 0);
    return_if(count <= replaced.count);
    replaced.key = key;
    replaced.count = count;
}

void add_pair(const context_store &store, value sites, value site, value key, value count)
{
    tree type = function_type(void_type_node,
                              {ptr_type_node, ptr_type_node, uint64_type_node, uint64_type_node});
    call(function_named("add_pair", type, add_pair_to_site),
         {store.address, item<top_n_site>(sites, site).address, key, count});
}

/* A context lighter than the least weight passes its own on to its shorter one, which is older and
   so comes later.  Tells how many are left. */
void fold_light_contexts(const parameters &given)
{
    value newest = given[0], least_weight = given[1];
    for_list(newest, &calling_context::next, [](const calling_context &each) {
        each.weight = 0;
        for_range(each.described().counter_count,
                  [&](value i) { each.weight += each.counters()[i]; });
    });
    place kept = variable(0);
    for_list(newest, &calling_context::next, [&](const calling_context &each) {
        when(
            least_weight <= each.weight, [&] { kept += 1; },
            [&] {
                calling_context(each.shorter).weight += each.weight;
                each.weight = 0;
            });
    });
    return_value(kept);
}

/* Leaves a weight only in the contexts that are kept, and tells how many those are. */
value keep_heaviest(value newest)
{
    tree fold = function_named("fold_contexts",
                               function_type(uint64_type_node, {ptr_type_node, uint64_type_node}),
                               fold_light_contexts);
    auto leaves_few = [&](value weight) {
        return call(fold, {newest, weight}) <= most_kept_contexts;
    };
    place too_low = variable(0), enough = variable(1);
    repeat([&] {
        break_if((INT64_MAX / 4 <= enough) | leaves_few(enough));
        too_low = enough;
        enough = enough * 4;
    });
    repeat([&] {
        break_if(enough - too_low <= (enough >> 3) + 1);
        value middle = too_low + ((enough - too_low) >> 1);
        when(
            leaves_few(middle), [&] { enough = middle; }, [&] { too_low = middle; });
    });
    return call(fold, {newest, enough});
}

void publish_counts(const context_store &store, const calling_context &context, value keeper_id)
{
    described_function function = context.described();
    value sites = function.sites, first_of_targets = PGOLENS_CONTEXT_DEPTH + function.counter_count;
    for_range(function.counter_count, [&](value i) {
        add_pair(store, sites, PGOLENS_CONTEXT_DEPTH + i, in_context(keeper_id, 0),
                 context.counters()[i]);
    });
    for_range(function.indirect_count * targets_per_call, [&](value i) {
        auto target = item<call_target>(context.targets(), i);
        value key = in_context(keeper_id, target.ident);
        value call_number = i >> exact_log2(targets_per_call);
        value choice = scramble(key) >> 32 & (PGOLENS_CONTEXT_TARGET_SITES - 1);
        add_pair(store, sites,
                 first_of_targets + call_number * PGOLENS_CONTEXT_TARGET_SITES + choice, key,
                 target.count);
    });
}

void publish_context(const context_store &store, const calling_context &context)
{
    place keeper = variable(0);
    for_list(context.address, &calling_context::shorter, [&](const calling_context &each) {
        keeper = each.address;
        break_if(each.weight != 0);
    });
    when(calling_context(keeper).depth != 0,
         [&] { publish_counts(store, context, calling_context(keeper).id); });
    for_range(context.depth, [&](value i) {
        add_pair(store, context.described().sites, i, in_context(context.id, context.frame(i)),
                 context.weight);
    });
}

/* A function that finds no room left in the pool gets no contexts. */
void publish_function(const context_store &store, const calling_context &root)
{
    described_function function = root.described();
    value newest = root.next;
    value site_count = PGOLENS_CONTEXT_DEPTH + function.counter_count +
                       function.indirect_count * PGOLENS_CONTEXT_TARGET_SITES;
    for_range(site_count, [&](value i) {
        auto site = item<top_n_site>(function.sites, i);
        site.total = i == 0;
        site.pair_count = 0;
        site.pairs = 0;
    });
    when(store.pairs_used + keep_heaviest(newest) * site_count <= pair_pool_size, [&] {
        for_list(newest, &calling_context::next,
                 [&](const calling_context &each) { publish_context(store, each); });
    });
}

void publish_contexts(const parameters &given)
{
    context_store store(given[0]);
    return_if(store.publishing.swap_if(0, 1) == 0);
    store.pairs_used = 0;
    for_list(store.roots, &calling_context::next_similar, [&](const calling_context &root) {
        /* Otherwise it has not been entered since a reset, and its counts are from before. */
        when(top_n_site(root.described().sites).total != 0, [&] { publish_function(store, root); });
    });
    store.publishing.swap_if(1, 0);
}

} // namespace

tree publish_contexts_function()
{
    return function_named("publish_contexts", function_type(void_type_node, {ptr_type_node}),
                          publish_contexts);
}

} // namespace pgolens::runtime
