#include "plugin/runtime/contexts.h"

#include "plugin/runtime/context_state.h"
#include "plugin/runtime/module.h"
#include "plugin/runtime/symbols.h"

namespace pgolens::runtime
{
namespace
{

/* The last quarter is kept for contexts of one call, which longer ones fall back to. */
constexpr size_t bytes_for_long_contexts = arena_bytes / 4 * 3;

void push(const place &list, value pushed, const place &link)
{
    repeat([&] {
        value first = list;
        link = first;
        break_if(list.swap_if(first, pushed));
    });
}

void own_slots(const calling_context &context)
{
    value slots = context.slots();
    for_range(context.described().call_count,
              [&](value i) { item<call_slot>(slots, i).owner = context.address; });
}

void clear(value start, value bytes)
{
    for_range(bytes >> 3, [&](value i) { array{start, uint64_type_node}[i] = 0; });
}

value target_bytes(const described_function &function)
{
    return function.indirect_count * (targets_per_call * size_in_program<call_target>());
}

/* FUNCTION runs for the first time, or libgcov has zeroed its counters, as in a forked child. */
void begin(const context_store &store, const described_function &function)
{
    calling_context root(function.root);
    when(
        root.function.swap_if(0, function.address),
        [&] {
            own_slots(root);
            push(store.roots, root.address, root.next_similar);
        },
        [&] {
            for_list(root.next, &calling_context::next, [&](const calling_context &each) {
                clear(each.counters().start, function.counter_count * sizeof(uint64_t));
                clear(each.targets(), target_bytes(function));
            });
        });
    top_n_site(function.sites).total = 1;
}

/* Null if there is no room. */
value allocate(const context_store &store, const described_function &function, value limit)
{
    value bytes = size_in_program<calling_context>() + function.counter_count * sizeof(uint64_t) +
                  function.call_count * size_in_program<call_slot>() + target_bytes(function);
    place made = variable(0);
    repeat([&] {
        value used = store.arena_used;
        break_if((made != 0) | (limit < used + bytes));
        when(store.arena_used.swap_if(used, used + bytes),
             [&] { made = store.address + store.arena + used; });
    });
    return made;
}

value find(value list, const calling_context &shorter, value frame)
{
    place found = variable(0);
    for_list(list, &calling_context::next_similar, [&](const calling_context &each) {
        when((each.shorter == shorter.address) & (each.frame(shorter.depth) == frame),
             [&] { found = each.address; });
        break_if(found);
    });
    return found;
}

void fill(const calling_context &made, const calling_context &shorter, value frame, value hash)
{
    made.function = shorter.function;
    made.shorter = shorter.address;
    made.depth = shorter.depth + 1;
    made.id = hash >> PGOLENS_CONTEXT_ID_SHIFT;
    for_range(shorter.depth, [&](value i) { made.frame(i) = shorter.frame(i); });
    made.frame(shorter.depth) = frame;
    own_slots(made);
}

/* SHORTER with FRAME as its furthest; null if that is new and there is no room. */
value extend(const context_store &store, const calling_context &shorter, value frame)
{
    described_function function = shorter.described();
    value hash = scramble(scramble(function.key << 1 ^ shorter.id) ^ frame);
    place bucket =
        array{store.address + store.buckets, pointer_sized_int_node}[hash >> (64 - bucket_bits)];
    place found = variable(0), spare = variable(0);
    repeat([&] {
        value first = bucket;
        found = find(first, shorter, frame);
        break_if(found);
        when(spare == 0, [&] {
            spare = allocate(store, function,
                             choose(shorter.depth != 0, bytes_for_long_contexts, arena_bytes));
        });
        calling_context made(spare);
        break_if(made.address == 0);
        fill(made, shorter, frame, hash);
        made.next_similar = first;
        when(bucket.swap_if(first, made.address),
             [&] { push(calling_context(function.root).next, made.address, made.next); });
    });
    return found;
}

/* A path ends before it comes to FUNCTION again: recursion would make them without number. */
value follow(const context_store &store, const calling_context &caller, value call_number,
             const described_function &function)
{
    place context = variable(function.root);
    place frame = variable(frame_of(caller.described().key, call_number));
    for_range(least(caller.depth + 1, PGOLENS_CONTEXT_DEPTH), [&](value depth) {
        break_if((frame & UINT32_MAX) == function.key);
        value longer = extend(store, calling_context(context), frame);
        break_if(longer == 0);
        context = longer;
        frame = caller.frame(depth);
    });
    return context;
}

/* When the table is full, a newcomer wears the rarest target down, and then takes its place. */
void count_target(value targets, value ident)
{
    place chosen = variable(targets);
    for_range(targets_per_call, [&](value i) {
        auto each = item<call_target>(targets, i);
        value is_same = each.ident == ident;
        when(is_same | (each.count < call_target(chosen).count), [&] { chosen = each.address; });
        break_if(is_same);
    });
    call_target target(chosen);
    value count = target.count;
    when(
        target.ident == ident, [&] { target.count = count + 1; },
        [&] {
            when(count <= 1, [&] { target.ident = ident; });
            target.count = most(count, 2) - 1;
        });
}

void enter_anew(const parameters &given)
{
    module_state module(given[0]);
    context_store store(module.contexts);
    call_slot slot(given[1]);
    described_function function(given[2]);
    auto has_no_context_if = [&](value condition) {
        when(condition, [&] { return_value(function.root); });
    };
    when(top_n_site(function.sites).total == 0, [&] {
        module.publish_contexts = address_of(publish_contexts_function());
        begin(store, function);
    });
    has_no_context_if(slot.address == 0);
    calling_context caller(slot.owner);
    has_no_context_if(caller.address == 0);
    value number = (slot.address - caller.slots()) >> exact_log2(size_in_program<call_slot>());

    /* An indirect call cannot be sent to a copy, so its target starts with no context. */
    value is_indirect = number < caller.described().indirect_count;
    when(is_indirect & (caller.depth != 0), [&] {
        count_target(item<call_target>(caller.targets(), number * targets_per_call).address,
                     function.ident);
    });
    has_no_context_if(is_indirect);
    place context = variable(function.root);
    when(number < PGOLENS_CONTEXT_MOST_CALLS,
         [&] { context = follow(store, caller, number, function); });
    slot.callee = context;
    return_value(context);
}

/* Until the module has started, there may be no thread-local storage either. */
place call_of_thread(const module_state &module, const steps &too_early)
{
    when(module.address == 0, too_early);
    when(module.contexts == 0, too_early);
    return {address_of(thread_variable("call")), 0, pointer_sized_int_node};
}

module_state own_module()
{
    return module_state(unit_state(address_of(unit_variable())).module);
}

void announce(const parameters &given)
{
    call_of_thread(own_module(), [] { return_if(1); }) = given[0];
}

void enter(const parameters &given)
{
    described_function function(given[0]);
    module_state module = own_module();
    place current_call = call_of_thread(module, [&] { return_value(function.root); });
    call_slot slot(current_call);
    current_call = 0;
    place known = variable(function.root);
    when(slot.address != 0, [&] { known = slot.callee; });
    when(known != 0, [&] {
        when(calling_context(known).function == function.address,
             [&] { when(top_n_site(function.sites).total != 0, [&] { return_value(known); }); });
    });
    /* Out of line, so that the common case saves few registers. */
    tree anew = function_named(
        "enter_anew", function_type(ptr_type_node, {ptr_type_node, ptr_type_node, ptr_type_node}),
        enter_anew);
    return_value(call(anew, {module.address, slot.address, function.address}));
}

} // namespace

bool can_count_contexts()
{
    return targetm.have_tls && has_compare_and_swap();
}

void add_contexts(tree table, tree table_counters)
{
    run_at_start("join_contexts", units_join,
                 [&] { load_cargo(context_table, table, table_counters); });
    share_storage("contexts", size_in_program<context_store>(), contexts_offered, [](value store) {
        with_module([&](const module_state &module) { module.contexts = store; });
    });
}

size_t counter_offset(size_t counter)
{
    return size_in_program<calling_context>() + counter * sizeof(uint64_t);
}

size_t slot_offset(const pgolens_context_entry &function, size_t call)
{
    return counter_offset(function.counter_count) + call * size_in_program<call_slot>();
}

tree describe_function(const pgolens_context_entry &function, tree sites)
{
    std::string name = "contexts." + std::to_string(cfun->funcdef_no);
    size_t words = slot_offset(function, function.call_count) / sizeof(uint64_t);
    tree root = new_variable(name + ".root", build_array_type_nelts(get_gcov_type(), words));
    vec<constructor_elt, va_gc> *fields = nullptr;
    for (tree variable : {root, sites})
        CONSTRUCTOR_APPEND_ELT(fields, NULL_TREE,
                               build_fold_addr_expr_with_type(variable, ptr_type_node));
    for (uint32_t number : {pgolens_context_key(&function), function.ident, function.counter_count,
                            function.call_count, function.indirect_count})
        CONSTRUCTOR_APPEND_ELT(fields, NULL_TREE, build_int_cstu(ptr_type_node, number));
    tree type = build_array_type_nelts(ptr_type_node, fields->length());
    tree contents = build_constructor(type, fields);
    TREE_CONSTANT(contents) = TREE_STATIC(contents) = 1;
    return build_fold_addr_expr(new_variable(name, type, contents));
}

tree enter_function()
{
    return function_named("enter", function_type(ptr_type_node, {ptr_type_node}), enter);
}

tree announce_function()
{
    return function_named("announce", function_type(void_type_node, {ptr_type_node}), announce);
}

} // namespace pgolens::runtime
