/* What the runtime keeps in the program for each unit, and for each module: an executable or a
   shared object.  It is all static, so it comes and goes with the module. */
#ifndef PGOLENS_PLUGIN_RUNTIME_STATE_H
#define PGOLENS_PLUGIN_RUNTIME_STATE_H

#include "plugin/runtime/code.h"

namespace pgolens::runtime
{

/* libgcov's struct gcov_root: it has one for each module, in a list that spans the process. */
struct gcov_root : structure {
    using structure::structure;
    place units = pointer(), flags = field(uint32_type_node), next = pointer(), prev = pointer();
};

/* One site of libgcov's top-N counters, and one pair of its list. */
struct top_n_site : structure {
    using structure::structure;
    place total = number(), pair_count = number(), pairs = number();
};
struct top_n_pair : structure {
    using structure::structure;
    place key = number(), count = number(), next = pointer();
};

/* To libgcov, a module's state is one more root, with no units, right after the module's own.  That
   is how the units of a module find it, and modules find each other, without a symbol. */
struct module_state : gcov_root {
    using gcov_root::gcov_root;
    place first_unit = pointer();
    place id = field(uint32_type_node); /* see pgolens/unit_map.h */
    place started = field(uint32_type_node), was_cleared = field(uint32_type_node);
    place stack = pointer();   /* an address on the stack of the first thread */
    place publish = pointer(); /* a function; see module.h */

    /* Null unless a unit needs them, and until the module has started. */
    place simulator = pointer(), contexts = pointer(), publish_contexts = pointer();
};

/* Constant words that ride in counters, and must be copied there again when libgcov clears them. */
struct cargo : structure {
    using structure::structure;
    place original = pointer(), counters = pointer(), length = pointer();
};
enum cargo_kind { unit_map, context_table, cargo_kinds };

constexpr size_t cache_line = 64;

struct unit_state : structure {
    using structure::structure;

    /* Every probed site reads the gate, so its line holds only what seldom changes. */
    place gate = field(intSI_type_node);
    place module = pointer(); /* null until the unit has joined it */
    place next = pointer();
    place module_site = pointer(); /* of the unit's record; its total is 0 after a reset */
    place probe_counters = pointer(), site_count = pointer();

    /* The burst of samples that is going on. */
    size_t busy_line = reserve(cache_line, 0);
    place samples_left = number(), sampled_thread = number(), turned_away = number();
    place history = number();

    place process = number(); /* the one whose counts these are */
    size_t pairs = room_for<top_n_pair>(2), cargoes = room_for<cargo>(cargo_kinds);
    size_t own_module = room_for<module_state>(1); /* used if this unit is the first to join */

    /* Then come a count for each probed site, and the sites' own states. */
    size_t counts = reserve(cache_line, 0);

    top_n_pair pair(size_t index) const { return item<top_n_pair>(address + pairs, index); }
    cargo cargo_of(value kind) const { return item<cargo>(address + cargoes, kind); }
    place count_of(value site) const { return array{address + counts, intSI_type_node}[site]; }
};

} // namespace pgolens::runtime

#endif
