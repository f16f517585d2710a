#include "lib/summary/programs.h"

#include "lib/support/hash.h"
#include "lib/support/pool.h"

struct module {
    uint32_t checksum_sum, unit_count;
    uint64_t last_key; /* a second copy of a profile adds nothing to the sum */
    bool whole, defines_main, runs_with_main;
    bool runs_with_others; /* in a process whose main is not recorded */
    bool needed;           /* it is whole, or holds a unit that lies in no whole module */
};

/* Recorded modules are numbered by their ids.  After them comes one for each pair of runs and
   sum_max, a "history", to stand for the unknown module of units that recorded none. */
struct grouping {
    const struct pgolens_digest *units;
    uint32_t unit_count;
    struct module *modules;
    struct pgolens_set module_ids, histories;
    struct pgolens_set unit_modules, module_programs;
};

static uint64_t history_of(const struct pgolens_digest *unit)
{
    return (uint64_t)unit->runs << 32 | unit->sum_max;
}

static uint32_t module_of(const struct grouping *grouping, uint64_t value)
{
    return pgolens_set_rank(&grouping->module_ids, PGOLENS_MODULE_ID(value));
}

static bool number_modules(struct grouping *grouping, void **pool)
{
    for (uint32_t i = 0; i < grouping->unit_count; i++) {
        const struct pgolens_digest *unit = &grouping->units[i];
        for (uint32_t k = 0; k < unit->module_count; k++)
            pgolens_set_add(&grouping->module_ids, PGOLENS_MODULE_ID(unit->modules[k]));
        if (unit->module_count == 0)
            pgolens_set_add(&grouping->histories, history_of(unit));
    }
    if (!pgolens_set_seal(&grouping->module_ids) || !pgolens_set_seal(&grouping->histories))
        return false;
    grouping->modules = pgolens_pool_array(
        pool, grouping->module_ids.count + grouping->histories.count, sizeof(struct module));
    return grouping->modules != NULL;
}

static void describe_modules(struct grouping *grouping)
{
    for (uint32_t i = 0; i < grouping->unit_count; i++) {
        const struct pgolens_digest *unit = &grouping->units[i];
        for (uint32_t k = 0; k < unit->module_count; k++) {
            struct module *module = &grouping->modules[module_of(grouping, unit->modules[k])];
            if (module->last_key == unit->key)
                continue;
            module->last_key = unit->key;
            module->unit_count++;
            module->checksum_sum += unit->map_checksum;
            module->whole = module->checksum_sum == PGOLENS_MODULE_ID(unit->modules[k]);
            module->defines_main |= unit->defines_main;
        }
    }
}

/* After an edit and a new training run, the unchanged units still name the module that they were
   in before.  Such a remnant is not ranked. */
static void mark_needed_modules(struct grouping *grouping)
{
    for (uint32_t i = 0; i < grouping->unit_count; i++) {
        const struct pgolens_digest *unit = &grouping->units[i];
        bool in_whole = false;
        for (uint32_t k = 0; k < unit->module_count; k++)
            in_whole |= grouping->modules[module_of(grouping, unit->modules[k])].whole;
        for (uint32_t k = 0; k < unit->module_count; k++) {
            struct module *module = &grouping->modules[module_of(grouping, unit->modules[k])];
            module->needed |= module->whole || !in_whole;
        }
    }
}

static bool place_units(struct grouping *grouping)
{
    struct pgolens_set history_modules = {0};
    for (uint32_t i = 0; i < grouping->unit_count; i++) {
        const struct pgolens_digest *unit = &grouping->units[i];
        bool sought = pgolens_set_has(&grouping->histories, history_of(unit));
        for (uint32_t k = 0; k < unit->module_count; k++) {
            uint32_t module = module_of(grouping, unit->modules[k]);
            pgolens_set_relate(&grouping->unit_modules, i, module);
            if (sought)
                pgolens_set_relate(&history_modules,
                                   pgolens_set_rank(&grouping->histories, history_of(unit)),
                                   module);
        }
    }
    bool whole = pgolens_set_seal(&history_modules);
    for (uint32_t i = 0; i < grouping->unit_count; i++) {
        if (grouping->units[i].module_count > 0)
            continue;
        uint32_t history = pgolens_set_rank(&grouping->histories, history_of(&grouping->units[i]));
        struct pgolens_related modules = pgolens_set_related(&history_modules, history);
        for (uint32_t k = 0; k < modules.count; k++)
            pgolens_set_relate(&grouping->unit_modules, i, (uint32_t)modules.items[k]);
        if (modules.count == 0) {
            uint32_t module = (uint32_t)grouping->module_ids.count + history;
            grouping->modules[module].needed = true;
            pgolens_set_relate(&grouping->unit_modules, i, module);
        }
    }
    pgolens_set_free(&history_modules);
    return pgolens_set_seal(&grouping->unit_modules) && whole;
}

static bool list_processes(const struct grouping *grouping, struct pgolens_set *module_processes)
{
    for (uint32_t i = 0; i < grouping->unit_count; i++)
        for (uint32_t k = 0; k < grouping->units[i].module_count; k++) {
            uint64_t value = grouping->units[i].modules[k];
            pgolens_set_relate(module_processes, module_of(grouping, value),
                               PGOLENS_PROCESS_ID(value));
        }
    return pgolens_set_seal(module_processes);
}

/* Puts MODULE, which has no main, into the programs that loaded it, and lists it in STRAYS under
   each process that is none of theirs. */
static void join_loaders(struct grouping *grouping, uint32_t module,
                         struct pgolens_related processes,
                         const struct pgolens_set *process_programs, struct pgolens_set *strays)
{
    for (uint32_t i = 0; i < processes.count; i++) {
        struct pgolens_related loaders =
            pgolens_set_related(process_programs, (uint32_t)processes.items[i]);
        for (uint32_t k = 0; k < loaders.count; k++)
            pgolens_set_relate(&grouping->module_programs, module, (uint32_t)loaders.items[k]);
        grouping->modules[module].runs_with_main |= loaders.count > 0;
        if (loaders.count == 0)
            pgolens_set_relate(strays, (uint32_t)processes.items[i], module);
    }
}

static bool is_loose(const struct module *module)
{
    return module->needed && !module->defines_main;
}

/* Where `main` was not instrumented, as in a test framework's, the modules of one process are a
   program all the same.  Processes with the same modules are one program, and one with nothing but
   other programs' libraries is none. */
static bool join_processes(struct grouping *grouping, const struct pgolens_set *process_modules,
                           uint32_t *program_count)
{
    struct pgolens_set named_processes = {0};
    for (size_t at = 0; at < process_modules->count;) {
        uint32_t process = (uint32_t)(process_modules->items[at] >> 32);
        struct pgolens_related modules = pgolens_set_related(process_modules, process);
        uint64_t name = 0;
        bool adds_one = false;
        for (uint32_t k = 0; k < modules.count; k++) {
            name = pgolens_hash_number(name, (uint32_t)modules.items[k]);
            adds_one |= !grouping->modules[(uint32_t)modules.items[k]].runs_with_main;
        }
        if (modules.count > 1 && adds_one)
            pgolens_set_add(&named_processes, name << 32 | process);
        at += modules.count;
    }
    bool whole = pgolens_set_seal(&named_processes);
    for (size_t i = 0; i < named_processes.count; i++) {
        uint64_t item = named_processes.items[i];
        struct pgolens_related modules = pgolens_set_related(process_modules, (uint32_t)item);
        *program_count += i == 0 || item >> 32 != named_processes.items[i - 1] >> 32;
        for (uint32_t k = 0; k < modules.count; k++) {
            uint32_t module = (uint32_t)modules.items[k];
            pgolens_set_relate(&grouping->module_programs, module, *program_count - 1);
            grouping->modules[module].runs_with_others = true;
        }
    }
    pgolens_set_free(&named_processes);
    return whole;
}

static bool form_programs(struct grouping *grouping, uint32_t *program_count)
{
    struct pgolens_set module_processes = {0}, process_programs = {0}, strays = {0};
    uint32_t recorded = (uint32_t)grouping->module_ids.count;
    bool whole = list_processes(grouping, &module_processes), any_unrecorded = false;
    for (uint32_t i = 0; i < recorded; i++) {
        if (!grouping->modules[i].needed || !grouping->modules[i].defines_main)
            continue;
        struct pgolens_related processes = pgolens_set_related(&module_processes, i);
        for (uint32_t k = 0; k < processes.count; k++)
            pgolens_set_relate(&process_programs, (uint32_t)processes.items[k], *program_count);
        pgolens_set_relate(&grouping->module_programs, i, (*program_count)++);
        grouping->modules[i].runs_with_main = true;
    }
    whole &= pgolens_set_seal(&process_programs);
    for (uint32_t i = 0; i < recorded; i++)
        if (is_loose(&grouping->modules[i]))
            join_loaders(grouping, i, pgolens_set_related(&module_processes, i), &process_programs,
                         &strays);
    whole &= pgolens_set_seal(&strays) && join_processes(grouping, &strays, program_count);
    for (uint32_t i = 0; i < recorded; i++) {
        const struct module *module = &grouping->modules[i];
        if (is_loose(module) && !module->runs_with_main && !module->runs_with_others)
            pgolens_set_relate(&grouping->module_programs, i, (*program_count)++);
    }
    for (uint32_t i = recorded; i < recorded + grouping->histories.count; i++)
        if (grouping->modules[i].needed) {
            pgolens_set_relate(&grouping->module_programs, i, *program_count);
            any_unrecorded = true;
        }
    *program_count += any_unrecorded;
    pgolens_set_free(&module_processes);
    pgolens_set_free(&process_programs);
    pgolens_set_free(&strays);
    return pgolens_set_seal(&grouping->module_programs) && whole;
}

static uint64_t cohort_name(const struct grouping *grouping, uint32_t unit)
{
    struct pgolens_related modules = pgolens_set_related(&grouping->unit_modules, unit);
    uint64_t name = 0;
    for (uint32_t i = 0; i < modules.count; i++)
        name = pgolens_hash_number(name, (uint32_t)modules.items[i]);
    return name;
}

static void describe_cohort(const struct grouping *grouping, uint32_t cohort, uint32_t member,
                            struct pgolens_programs *programs)
{
    struct pgolens_related modules = pgolens_set_related(&grouping->unit_modules, member);
    struct pgolens_coverage *coverage = &programs->coverage[cohort];
    for (uint32_t i = 0; i < modules.count; i++) {
        uint32_t number = (uint32_t)modules.items[i];
        const struct module *module = &grouping->modules[number];
        coverage->incomplete |= number < grouping->module_ids.count && !module->whole;
        coverage->runs_with_main |= module->runs_with_main;
        coverage->linked_units += module->unit_count;
        pgolens_set_relate(&programs->cohort_modules, cohort, number);
        struct pgolens_related owners = pgolens_set_related(&grouping->module_programs, number);
        for (uint32_t k = 0; k < owners.count; k++) {
            pgolens_set_relate(&programs->cohort_programs, cohort, (uint32_t)owners.items[k]);
            pgolens_set_relate(&programs->program_cohorts, (uint32_t)owners.items[k], cohort);
        }
    }
}

static bool form_cohorts(const struct grouping *grouping, struct pgolens_programs *programs)
{
    struct pgolens_set names = {0};
    for (uint32_t i = 0; i < grouping->unit_count; i++)
        pgolens_set_add(&names, cohort_name(grouping, i));
    bool whole = pgolens_set_seal(&names);
    programs->cohort_count = (uint32_t)names.count;
    programs->cohort_of =
        pgolens_pool_array(&programs->storage, grouping->unit_count, sizeof(uint32_t));
    programs->coverage =
        pgolens_pool_array(&programs->storage, names.count, sizeof *programs->coverage);
    whole = whole && programs->cohort_of && programs->coverage;
    for (uint32_t i = 0; whole && i < grouping->unit_count; i++) {
        programs->cohort_of[i] = pgolens_set_rank(&names, cohort_name(grouping, i));
        pgolens_set_relate(&programs->cohort_units, programs->cohort_of[i], i);
    }
    pgolens_set_free(&names);
    if (!whole || !pgolens_set_seal(&programs->cohort_units))
        return false;
    for (uint32_t i = 0; i < programs->cohort_count; i++)
        describe_cohort(grouping, i,
                        (uint32_t)pgolens_set_related(&programs->cohort_units, i).items[0],
                        programs);
    return pgolens_set_seal(&programs->cohort_modules) &&
           pgolens_set_seal(&programs->cohort_programs) &&
           pgolens_set_seal(&programs->program_cohorts);
}

bool pgolens_programs_find(const struct pgolens_digest *units, uint32_t unit_count,
                           struct pgolens_programs *programs)
{
    struct grouping grouping = {.units = units, .unit_count = unit_count};
    *programs = (struct pgolens_programs){0};
    bool found = number_modules(&grouping, &programs->storage);
    if (found) {
        describe_modules(&grouping);
        mark_needed_modules(&grouping);
        found = place_units(&grouping) && form_programs(&grouping, &programs->program_count) &&
                form_cohorts(&grouping, programs);
    }
    pgolens_set_free(&grouping.module_ids);
    pgolens_set_free(&grouping.histories);
    pgolens_set_free(&grouping.unit_modules);
    pgolens_set_free(&grouping.module_programs);
    return found;
}

void pgolens_programs_free(struct pgolens_programs *programs)
{
    pgolens_set_free(&programs->cohort_units);
    pgolens_set_free(&programs->cohort_modules);
    pgolens_set_free(&programs->cohort_programs);
    pgolens_set_free(&programs->program_cohorts);
    pgolens_pool_free(&programs->storage);
}
