#include "lib/pack/write.h"

#include "lib/pack/compact.h"
#include "lib/pack/format.h"
#include "lib/pack/pages.h"
#include "lib/profiles/map_details.h"
#include "lib/summary/build.h"
#include "lib/summary/format.h"
#include "lib/support/pool_append.h"

/* Its offsets count from the start of the names, and of the units. */
struct row {
    size_t name, name_size, variant, unit, unit_size;
};

static void index_functions(struct pgolens_pack_writer *writer, const struct pgolens_unit *unit)
{
    for (size_t i = 0; i < unit->gcda.function_count; i++) {
        const struct pgolens_gcda_function *counters = &unit->gcda.functions[i];
        const struct pgolens_map_function *function = pgolens_unit_describe(unit, counters);
        if (!function || !counters->counters[PGOLENS_COUNTER_ARCS].values)
            continue;
        const struct pgolens_function_details *details = pgolens_details_of(&unit->map, function);
        pgolens_set_relate(&writer->symbols, pgolens_symbol_key(function->name),
                           (uint32_t)writer->unit_count);
        if (details)
            pgolens_set_relate(&writer->symbols, details->body, (uint32_t)writer->unit_count);
    }
}

bool pgolens_pack_add(struct pgolens_pack_writer *writer, const struct pgolens_unit *unit)
{
    const char *source = unit->map.files[0];
    struct row row = {writer->names.size, strlen(source), 1, writer->units.size, 0};
    if (writer->unit_count > 0) {
        const struct row *last = (const struct row *)writer->rows.data + writer->unit_count - 1;
        if (last->name_size == row.name_size &&
            memcmp((const char *)writer->names.data + last->name, source, row.name_size) == 0)
            row.variant = last->variant + 1;
    }
    pgolens_bytes_add(&writer->names, source, row.name_size);
    pgolens_compact(&unit->gcda, &writer->units);
    row.unit_size = writer->units.size - row.unit;
    pgolens_bytes_add(&writer->rows, &row, sizeof row);
    index_functions(writer, unit);
    struct pgolens_digest *digest =
        PGOLENS_APPEND(&writer->pool, writer->digests, writer->unit_count);
    return digest && pgolens_digest_unit(unit, PGOLENS_WEIGHT_TIME, &writer->pool, digest) &&
           !writer->rows.failed && !writer->names.failed && !writer->units.failed;
}

/* All that follows the header.  Gives the summary's offset. */
static size_t put_parts(const struct pgolens_pack_writer *writer,
                        const struct pgolens_bytes *summary, struct pgolens_bytes *out)
{
    size_t names = PGOLENS_PACK_HEADER_SIZE + writer->unit_count * PGOLENS_PACK_UNIT_ROW;
    size_t units = names + writer->names.size;
    for (size_t i = 0; i < writer->unit_count; i++) {
        const struct row *row = (const struct row *)writer->rows.data + i;
        const size_t fields[] = {names + row->name, row->name_size, row->variant, units + row->unit,
                                 row->unit_size};
        for (size_t k = 0; k < sizeof fields / sizeof *fields; k++)
            pgolens_bytes_u32(out, (uint32_t)fields[k]);
    }
    pgolens_bytes_add(out, writer->names.data, writer->names.size);
    pgolens_bytes_add(out, writer->units.data, writer->units.size);
    pgolens_bytes_add(out, summary->data, summary->size);
    for (size_t i = 0; i < writer->symbols.count; i++) {
        pgolens_bytes_u32(out, (uint32_t)(writer->symbols.items[i] >> 32));
        pgolens_bytes_u32(out, (uint32_t)writer->symbols.items[i]);
    }
    return units + writer->units.size;
}

bool pgolens_pack_finish(struct pgolens_pack_writer *writer, struct pgolens_bytes *file,
                         struct pgolens_error *error)
{
    if (!pgolens_set_seal(&writer->symbols))
        return pgolens_out_of_memory(error);
    uint32_t gcc_version = writer->digests->version;
    struct pgolens_summary *summary =
        pgolens_summary_of_units(writer->digests, (uint32_t)writer->unit_count, error);
    if (!summary)
        return false;
    struct pgolens_bytes parts = {0}, contents = {0};
    size_t summary_offset = put_parts(writer, &summary->file, &parts);
    pgolens_bytes_add(&contents, PGOLENS_PACK_MAGIC, PGOLENS_PACK_MAGIC_SIZE);
    pgolens_bytes_u32(&contents, PGOLENS_PACK_VERSION);
    pgolens_bytes_u32(&contents, gcc_version);
    pgolens_bytes_u32(&contents, (uint32_t)(PGOLENS_PACK_HEADER_SIZE + parts.size));
    pgolens_bytes_u64(&contents, pgolens_hash(gcc_version, parts.data, parts.size));
    pgolens_bytes_u32(&contents, (uint32_t)writer->unit_count);
    pgolens_bytes_u32(&contents, (uint32_t)writer->symbols.count);
    pgolens_bytes_u32(&contents, (uint32_t)summary_offset);
    pgolens_bytes_u32(&contents, (uint32_t)summary->file.size);
    pgolens_bytes_add(&contents, parts.data, parts.size);
    pgolens_pages_write(contents.data, contents.size, file);
    bool whole = !parts.failed && !contents.failed && !file->failed;
    pgolens_bytes_free(&parts);
    pgolens_bytes_free(&contents);
    pgolens_summary_free(summary);
    if (!whole)
        return pgolens_out_of_memory(error);
    return file->size <= PGOLENS_PACK_LARGEST ||
           pgolens_fail(error, PGOLENS_CAUSE_LIMIT, "it would be larger than 1 GiB");
}

void pgolens_pack_writer_free(struct pgolens_pack_writer *writer)
{
    pgolens_bytes_free(&writer->rows);
    pgolens_bytes_free(&writer->names);
    pgolens_bytes_free(&writer->units);
    pgolens_set_free(&writer->symbols);
    pgolens_pool_free(&writer->pool);
}
