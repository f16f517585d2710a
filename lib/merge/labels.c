#include "lib/merge/labels.h"

#include <stdlib.h>

#include "lib/support/hash.h"

uint32_t pgolens_translate(const struct pgolens_set *labels, uint32_t number)
{
    struct pgolens_related found = pgolens_set_related(labels, number);
    return found.count > 0 ? (uint32_t)found.items[0] : number;
}

static bool add_idents(const struct pgolens_copy *copy, struct pgolens_labels *labels)
{
    struct pgolens_set own = {0};
    for (uint32_t i = 0; i < copy->symbol_count; i++) {
        const struct pgolens_symbol *symbol = &copy->symbols[i];
        pgolens_set_relate(&labels->idents, symbol->ident, symbol->new_ident);
        if (copy->context_count > 0)
            pgolens_set_relate(&own, symbol->ident, symbol->new_ident);
        labels->moves_idents |= symbol->ident != symbol->new_ident;
    }
    bool whole = pgolens_set_seal(&own);
    for (uint32_t i = 0; whole && i < copy->context_count; i++) {
        struct pgolens_context_entry entry = copy->contexts[i];
        entry.ident = pgolens_translate(&own, entry.ident);
        pgolens_set_relate(&labels->context_keys, pgolens_context_key(&copy->contexts[i]),
                           pgolens_context_key(&entry));
    }
    pgolens_set_free(&own);
    return whole;
}

struct membership {
    size_t input;
    uint32_t module, new_checksum, checksum;
};

static int by_module(const void *left, const void *right)
{
    const struct membership *a = left, *b = right;
    if (a->input != b->input)
        return a->input < b->input ? -1 : 1;
    if (a->module != b->module)
        return a->module < b->module ? -1 : 1;
    return (a->new_checksum > b->new_checksum) - (a->new_checksum < b->new_checksum);
}

/* A module's id is the sum of its units' checksums, so it moves by as much as they do. */
static bool add_modules(struct pgolens_copy *const *copies, size_t count, bool canonical,
                        struct pgolens_labels *labels)
{
    struct pgolens_bytes list = {0};
    for (size_t i = 0; i < count; i++)
        for (uint32_t k = 0; k < copies[i]->module_count; k++) {
            struct membership member = {copies[i]->input, PGOLENS_MODULE_ID(copies[i]->modules[k]),
                                        copies[i]->new_map_checksum, copies[i]->map_checksum};
            if (k == 0 || member.module != PGOLENS_MODULE_ID(copies[i]->modules[k - 1]))
                pgolens_bytes_add(&list, &member, sizeof member);
        }
    struct membership *members = list.data;
    size_t total = list.size / sizeof *members;
    if (total > 1)
        qsort(members, total, sizeof *members, by_module);
    for (size_t first = 0, end = 0; first < total; first = end) {
        uint32_t id = members[first].module;
        for (; end < total && members[end].input == members[first].input &&
               members[end].module == members[first].module;
             end++) {
            bool repeats =
                end > first && members[end].new_checksum == members[end - 1].new_checksum;
            id += (canonical && repeats ? 0 : members[end].new_checksum) - members[end].checksum;
        }
        pgolens_set_relate(&labels[members[first].input].modules, members[first].module, id);
    }
    bool whole = !list.failed;
    pgolens_bytes_free(&list);
    return whole;
}

/* Turns PROCESSES from a relation to their new modules into one to their new names. */
static bool name_processes(struct pgolens_set *processes)
{
    struct pgolens_set names = {0};
    bool whole = pgolens_set_seal(processes);
    for (size_t next = 0; whole && next < processes->count;) {
        uint32_t process = (uint32_t)(processes->items[next] >> 32);
        uint64_t name = 0;
        for (; next < processes->count && processes->items[next] >> 32 == process; next++)
            name = pgolens_hash_number(name, (uint32_t)processes->items[next]);
        pgolens_set_relate(&names, process, (uint32_t)name);
    }
    pgolens_set_free(processes);
    *processes = names;
    return whole && pgolens_set_seal(processes);
}

bool pgolens_labels_make(struct pgolens_copy *const *copies, size_t count, bool canonical,
                         struct pgolens_labels *labels, size_t input_count)
{
    bool whole = add_modules(copies, count, canonical, labels);
    for (size_t i = 0; whole && i < count; i++)
        whole = add_idents(copies[i], &labels[copies[i]->input]);
    for (size_t i = 0; whole && i < input_count; i++)
        whole = pgolens_set_seal(&labels[i].idents) && pgolens_set_seal(&labels[i].context_keys) &&
                pgolens_set_seal(&labels[i].modules);
    for (size_t i = 0; whole && canonical && i < count; i++) {
        struct pgolens_labels *own = &labels[copies[i]->input];
        for (uint32_t k = 0; k < copies[i]->module_count; k++)
            pgolens_set_relate(
                &own->processes, PGOLENS_PROCESS_ID(copies[i]->modules[k]),
                pgolens_translate(&own->modules, PGOLENS_MODULE_ID(copies[i]->modules[k])));
    }
    for (size_t i = 0; whole && i < input_count; i++)
        whole = name_processes(&labels[i].processes);
    return whole;
}

void pgolens_labels_free(struct pgolens_labels *labels, size_t input_count)
{
    for (size_t i = 0; i < input_count; i++) {
        pgolens_set_free(&labels[i].idents);
        pgolens_set_free(&labels[i].context_keys);
        pgolens_set_free(&labels[i].modules);
        pgolens_set_free(&labels[i].processes);
    }
}
