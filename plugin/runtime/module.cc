#include "plugin/runtime/module.h"

#include "plugin/library.h"
#include "plugin/runtime/symbols.h"

namespace pgolens::runtime
{
namespace
{

/* In a root's flags, clear of the two bits that libgcov uses, at either end. */
constexpr uint32_t our_mark = 0x10e50000 | layout_version << 8, mark_bits = 0x0ffffff0;

/* Linux's entries of the auxiliary vector. */
enum { headers_address = 3, header_size = 4, header_count = 5, random_bytes = 25 };

value is_ours(const gcov_root &root)
{
    return (root.flags & mark_bits) == (our_mark & mark_bits);
}

/* Null where the program has a stand-in for libgcov, as a kernel does. */
value own_root()
{
    return address_of(optional_import("__gcov_root", build_array_type(char_type_node, NULL_TREE)));
}

/* Gives 0 if there is no such function.  glibc has a second name for each, which no program takes
   for a thing of its own. */
value call_c_library(const std::string &name, tree result, const std::vector<value> &arguments)
{
    tree type = function_type(result, std::vector(arguments.size(), long_unsigned_type_node));
    tree function = optional_import(targets_glibc() ? "__" + name : name, type);
    place answer = variable(0);
    when(address_of(function) != 0, [&] { answer = call(function, arguments); });
    return answer;
}

value auxiliary_entry(value kind)
{
    return call_c_library("getauxval", long_unsigned_type_node, {kind});
}

/* The kernel puts those bytes there.  The constructors may run on another thread, under dlopen. */
value address_on_first_stack()
{
    value bytes = auxiliary_entry(random_bytes);
    return choose(bytes != 0, bytes, address_on_stack());
}

/* The same in every run of one executable, and in every shared object that it loads.  A static
   executable may lack getauxval, and then its own id will do. */
value process_id(const module_state &module)
{
    array headers{auxiliary_entry(headers_address), unsigned_char_type_node};
    place hash = variable(0);
    for_range(auxiliary_entry(header_size) * auxiliary_entry(header_count),
              [&](value i) { hash = (hash ^ headers[i]) * 0x01000193U; });
    return choose(headers.start != 0, hash & UINT32_MAX, module.id);
}

void copy_cargo(const cargo &each)
{
    array from{each.original, uint64_type_node}, to{each.counters, uint64_type_node};
    for_range(each.length, [&](value i) { to[i] = from[i]; });
}

void note_module(const unit_state &unit, value identity)
{
    top_n_site site(unit.module_site);
    top_n_pair own = unit.pair(0);
    own.key = identity;
    own.count = 1;
    own.next = 0;
    unit.pair(1).count = 0;
    site.pairs = own.address;
    site.pair_count = 1;
    site.total = 1;
}

/* This process is a child that libgcov did not see being forked. */
void note_inheritance(const unit_state &unit)
{
    top_n_site site(unit.module_site);
    top_n_pair heir = unit.pair(1);
    when(heir.count == 0, [&] {
        heir.key = PGOLENS_INHERITED_COUNTS;
        heir.count = 1;
        heir.next = site.pairs;
        site.pairs = heir.address;
        site.pair_count += 1;
        site.total += 1;
    });
}

/* What follows a reset may be short, so no site is left to sit out a long pause. */
void end_pauses(const unit_state &unit)
{
    for_range(unit.site_count, [&](value site) { unit.count_of(site) = 0; });
}

tree publish_type()
{
    return function_type(void_type_node, {ptr_type_node, unsigned_type_node});
}

void publish(const module_state &module, value for_writing)
{
    call_through(module.publish, publish_type(), {module.address, for_writing});
}

void publish_units(const parameters &given)
{
    module_state module(given[0]);
    value for_writing = given[1];
    value identity = module.id << 32 | process_id(module);
    value process = call_c_library("getpid", integer_type_node, {});
    for_list(module.first_unit, &unit_state::next, [&](const unit_state &unit) {
        for_range(cargo_kinds, [&](value kind) { copy_cargo(unit.cargo_of(kind)); });
        when(
            top_n_site(unit.module_site).total == 0,
            [&] {
                when(module.started, [&] { end_pauses(unit); });
                module.was_cleared = 1;
                unit.process = process;
                note_module(unit, identity);
            },
            [&] {
                when(for_writing & (unit.process != process), [&] { note_inheritance(unit); });
            });
    });
    when(for_writing & (module.publish_contexts != 0), [&] {
        call_through(module.publish_contexts, function_type(void_type_node, {ptr_type_node}),
                     {module.contexts});
    });
}

void found_module(const module_state &module, const gcov_root &root)
{
    module.flags = our_mark;
    module.stack = address_on_first_stack();
    module.publish = address_of(function_named("publish", publish_type(), publish_units));
    module.prev = root.address;
    module.next = root.next;
    when(root.next != 0, [&] { gcov_root(root.next).prev = module.address; });
    root.next = module.address;
}

void join_module(const unit_record &record)
{
    unit_state unit(address_of(unit_variable()));
    load_cargo(unit_map, record.map, record.map_counters);
    unit.module_site = address_of(record.module_counters);
    unit.probe_counters = record.probe_counters ? address_of(record.probe_counters) : 0;
    unit.site_count = record.probe_count;

    gcov_root root(own_root());
    when(root.address == 0, [&] { copy_cargo(unit.cargo_of(unit_map)); });
    return_if(root.address == 0);
    place is_first = variable(1);
    with_module([&](const module_state &) { is_first = 0; });
    when(is_first, [&] { found_module(module_state(unit.address + unit.own_module), root); });

    module_state module(root.next);
    module.id += record.checksum;
    unit.next = module.first_unit;
    module.first_unit = unit.address;
    unit.module = module.address;
}

/* Runs BODY in the one unit that holds the module's state. */
void as_founder(const std::function<void(const module_state &)> &body)
{
    unit_state unit(address_of(unit_variable()));
    module_state module(unit.address + unit.own_module);
    when(unit.module == module.address, [&] { body(module); });
}

void start_module(const module_state &module)
{
    publish(module, 0);
    module.started = 1;
}

void end_module(const module_state &module)
{
    publish(module, 1);
    when(module.next != 0, [&] { gcov_root(module.next).prev = module.prev; });
    gcov_root(module.prev).next = module.next;
}

} // namespace

void add_unit(const unit_record &record, size_t room)
{
    size_t size = size_in_program<unit_state>() + room;
    tree state =
        new_variable("unit", build_array_type_nelts(intSI_type_node, size / sizeof(int32_t)));
    SET_DECL_ALIGN(state, cache_line * BITS_PER_UNIT);
    DECL_USER_ALIGN(state) = DECL_NONALIASED(state) = 1;
    run_at_start("join", units_join, [&] { join_module(record); });
    run_at_start("start", module_starts, [] { as_founder(start_module); });
    run_at_exit("end", [] { as_founder(end_module); });
}

tree unit_variable()
{
    return find_symbol("unit");
}

tree refresh_function()
{
    return function_named("refresh", function_type(void_type_node, {}), [](const parameters &) {
        unit_state unit(address_of(unit_variable()));
        return_if(unit.module == 0);
        publish_if_cleared(unit);
    });
}

tree publish_all_function()
{
    return function_named("publish_all", function_type(void_type_node, {}), [](const parameters &) {
        place first = variable(own_root());
        return_if(first == 0);
        repeat([&] {
            value earlier = gcov_root(first).prev;
            break_if(earlier == 0);
            first = earlier;
        });
        for_list(first, &gcov_root::next, [](const gcov_root &root) {
            when(is_ours(root), [&] { publish(module_state(root.address), 1); });
        });
    });
}

void load_cargo(cargo_kind kind, tree contents, tree counters)
{
    cargo slot = unit_state(address_of(unit_variable())).cargo_of(kind);
    tree type = TREE_TYPE(contents);
    slot.original = address_of(new_variable("cargo" + std::to_string(kind), type, contents));
    slot.counters = address_of(counters);
    slot.length = int_size_in_bytes(type) / sizeof(uint64_t);
}

void publish_if_cleared(const unit_state &unit)
{
    module_state module(unit.module);
    when(module.started & (top_n_site(unit.module_site).total == 0), [&] { publish(module, 0); });
}

void with_module(const std::function<void(const module_state &)> &body)
{
    gcov_root root(own_root());
    when(root.address != 0, [&] {
        module_state module(root.next);
        when(module.address != 0, [&] { when(is_ours(module), [&] { body(module); }); });
    });
}

} // namespace pgolens::runtime
