#include "lib/sampled/sampled.h"

#include <string.h>

#include "lib/support/cursor.h"
#include "lib/support/pool.h"
#include "lib/sampled/format.h"
#include "lib/support/whole_file.h"

/* The fewest bytes that each kind of item takes. */
enum { NAME_SIZE = 4, TARGET_SIZE = 20, POSITION_SIZE = 16, FUNCTION_SIZE = 16, CUTOFF_SIZE = 20 };
enum { SUMMARY_TOTALS_SIZE = 40 };

/* The version does not settle these: create_gcov writes any version that it is told to. */
struct layout {
    unsigned string_unit; /* lengths count words in version 1, bytes later */
    bool first_times;
};

struct reader {
    struct pgolens_cursor in;
    struct layout layout;
    struct pgolens_sampled *profile;
    struct pgolens_error *error;
    const char *part; /* for a message */
};

static bool not_cut_short(struct reader *reader)
{
    return !reader->in.failed || pgolens_fail(reader->error, PGOLENS_CAUSE_TRUNCATED,
                                              "the file is cut short in its %s", reader->part);
}

static bool corrupt(struct reader *reader, const char *what)
{
    return not_cut_short(reader) &&
           pgolens_fail(reader->error, PGOLENS_CAUSE_CORRUPT, "the file is damaged: %s in its %s",
                        what, reader->part);
}

static bool begin_part(struct reader *reader, uint32_t tag, const char *part)
{
    reader->part = part;
    return pgolens_cursor_u32(&reader->in) == tag || corrupt(reader, "a wrong tag");
}

/* Room for COUNT items, which take at least STORED_SIZE bytes each in what is left of the file. */
static void *make_list(struct reader *reader, size_t count, size_t stored_size, size_t item_size)
{
    if (count > reader->in.left / stored_size)
        pgolens_cursor_fail(&reader->in);
    if (!not_cut_short(reader))
        return NULL;
    void *list = pgolens_pool_array(&reader->profile->storage, count, item_size);
    if (!list)
        pgolens_out_of_memory(reader->error);
    return list;
}

static bool read_string(struct reader *reader, const char **text)
{
    size_t size = (size_t)pgolens_cursor_u32(&reader->in) * reader->layout.string_unit;
    struct pgolens_cursor part = pgolens_cursor_part(&reader->in, size);
    const char *stored = size ? pgolens_cursor_string(&part) : "";
    if (part.failed || part.left >= reader->layout.string_unit)
        return corrupt(reader, "a name that does not fit its length");
    *text = pgolens_pool_string(&reader->profile->storage, stored);
    return *text || pgolens_out_of_memory(reader->error);
}

/* It follows from the counts, so the writer makes it anew. */
static bool skip_summary(struct reader *reader)
{
    if (!begin_part(reader, PGOLENS_SAMPLED_TAG_SUMMARY, "summary"))
        return false;
    pgolens_cursor_part(&reader->in, SUMMARY_TOTALS_SIZE);
    uint64_t cutoffs = pgolens_cursor_u64(&reader->in);
    pgolens_cursor_part(&reader->in, cutoffs > UINT32_MAX ? SIZE_MAX : cutoffs * CUTOFF_SIZE);
    return not_cut_short(reader);
}

static bool read_names(struct reader *reader, bool with_files)
{
    struct pgolens_sampled *profile = reader->profile;
    if (!begin_part(reader, PGOLENS_SAMPLED_TAG_NAMES, "table of names"))
        return false;
    pgolens_cursor_u32(&reader->in);
    size_t file_count = with_files ? pgolens_cursor_u32(&reader->in) : 0;
    const char **files = (const char **)make_list(reader, file_count, NAME_SIZE, sizeof *files);
    if (!files)
        return false;
    for (size_t i = 0; i < file_count; i++)
        if (!read_string(reader, &files[i]))
            return false;
    profile->name_count = pgolens_cursor_u32(&reader->in);
    profile->names = make_list(reader, profile->name_count, NAME_SIZE, sizeof *profile->names);
    for (size_t i = 0; profile->names && i < profile->name_count; i++) {
        if (!read_string(reader, &profile->names[i].symbol))
            return false;
        uint32_t file = with_files ? pgolens_cursor_u32(&reader->in) : PGOLENS_SAMPLED_NO_FILE;
        if (file >= file_count && file != PGOLENS_SAMPLED_NO_FILE)
            return corrupt(reader, "a source file that is not listed");
        profile->names[i].file = file < file_count ? files[file] : "";
    }
    return profile->names;
}

static bool take_name(struct reader *reader, uint64_t index, uint32_t *name)
{
    *name = (uint32_t)index;
    return index < reader->profile->name_count || corrupt(reader, "a name that is not listed");
}

static bool read_count(struct reader *reader, uint64_t *count)
{
    *count = pgolens_cursor_u64(&reader->in);
    return *count <= INT64_MAX || corrupt(reader, "a negative count");
}

static bool read_position(struct reader *reader, struct pgolens_sampled_position *position)
{
    position->offset = pgolens_cursor_u32(&reader->in);
    position->target_count = pgolens_cursor_u32(&reader->in);
    if (!read_count(reader, &position->count))
        return false;
    if (position->target_count == 0)
        return true;
    position->targets =
        make_list(reader, position->target_count, TARGET_SIZE, sizeof *position->targets);
    for (size_t i = 0; position->targets && i < position->target_count; i++) {
        pgolens_cursor_u32(&reader->in); /* the kind of histogram, which GCC ignores too */
        if (!take_name(reader, pgolens_cursor_u64(&reader->in), &position->targets[i].name) ||
            !read_count(reader, &position->targets[i].count))
            return false;
    }
    return position->targets;
}

static bool read_body(struct reader *reader, struct pgolens_sampled_function *function,
                      unsigned depth)
{
    if (depth > PGOLENS_SAMPLED_MOST_INLINE_DEPTH)
        return pgolens_fail(reader->error, PGOLENS_CAUSE_LIMIT,
                            "an inline stack is more than %d calls deep",
                            PGOLENS_SAMPLED_MOST_INLINE_DEPTH);
    if (!take_name(reader, pgolens_cursor_u32(&reader->in), &function->name))
        return false;
    function->position_count = pgolens_cursor_u32(&reader->in);
    function->inlined_count = pgolens_cursor_u32(&reader->in);
    function->positions =
        make_list(reader, function->position_count, POSITION_SIZE, sizeof *function->positions);
    if (!function->positions)
        return false;
    for (size_t i = 0; i < function->position_count; i++)
        if (!read_position(reader, &function->positions[i]))
            return false;
    function->inlined = make_list(reader, function->inlined_count, FUNCTION_SIZE, sizeof *function);
    for (size_t i = 0; function->inlined && i < function->inlined_count; i++) {
        function->inlined[i].offset = pgolens_cursor_u32(&reader->in);
        if (!read_body(reader, &function->inlined[i], depth + 1))
            return false;
    }
    return function->inlined;
}

static bool read_functions(struct reader *reader)
{
    struct pgolens_sampled *profile = reader->profile;
    if (!begin_part(reader, PGOLENS_SAMPLED_TAG_FUNCTIONS, "functions"))
        return false;
    pgolens_cursor_u32(&reader->in);
    profile->function_count = pgolens_cursor_u32(&reader->in);
    profile->functions =
        make_list(reader, profile->function_count, FUNCTION_SIZE, sizeof *profile->functions);
    for (size_t i = 0; profile->functions && i < profile->function_count; i++) {
        struct pgolens_sampled_function *function = &profile->functions[i];
        if (!read_count(reader, &function->entries))
            return false;
        if (reader->layout.first_times)
            function->first_time = pgolens_cursor_u64(&reader->in);
        if (!read_body(reader, function, 0))
            return false;
    }
    return profile->functions;
}

/* No GCC reads past the head of this part, and writers disagree on what follows it. */
static bool read_end(struct reader *reader)
{
    if (!begin_part(reader, PGOLENS_SAMPLED_TAG_MODULES, "closing record"))
        return false;
    pgolens_cursor_u64(&reader->in);
    return not_cut_short(reader);
}

static bool starts_with_summary(struct pgolens_cursor in)
{
    return pgolens_cursor_u32(&in) == PGOLENS_SAMPLED_TAG_SUMMARY;
}

static bool read_parts(struct pgolens_cursor in, uint32_t version, struct layout layout,
                       struct pgolens_sampled *profile, struct pgolens_error *error)
{
    struct reader reader = {in, layout, profile, error, "header"};
    bool newest = starts_with_summary(in);
    *profile = (struct pgolens_sampled){.version = version};
    if (not_cut_short(&reader) && (!newest || skip_summary(&reader)) &&
        read_names(&reader, newest) && read_functions(&reader) && read_end(&reader))
        return true;
    pgolens_sampled_free(profile);
    return false;
}

static bool is_known_version(uint32_t version)
{
    return (version >= 1 && version <= PGOLENS_SAMPLED_NEWEST) ||
           version == PGOLENS_SAMPLED_UNVERSIONED;
}

bool pgolens_sampled_recognise(const void *bytes, size_t size)
{
    struct pgolens_cursor in = pgolens_cursor_over(bytes, size);
    if (pgolens_cursor_u32(&in) != PGOLENS_SAMPLED_MAGIC)
        return false;
    uint32_t version = pgolens_cursor_u32(&in);
    pgolens_cursor_u32(&in);
    return is_known_version(version) || starts_with_summary(in) ||
           pgolens_cursor_u32(&in) == PGOLENS_SAMPLED_TAG_NAMES;
}

static bool starts_with(const void *bytes, size_t size, const char *magic)
{
    return size >= strlen(magic) && memcmp(bytes, magic, strlen(magic)) == 0;
}

static bool explain_foreign(const void *bytes, size_t size, struct pgolens_error *error)
{
    enum { HEADER_SIZE = 16 };
    if (size == 0)
        return pgolens_fail(error, PGOLENS_CAUSE_TRUNCATED, "the file is empty");
    if (starts_with(bytes, size, "PERFILE2"))
        return pgolens_fail(error, PGOLENS_CAUSE_FOREIGN,
                            "this is perf's own recording: run create_gcov on it first");
    if (!starts_with(bytes, size, "adcg"))
        return pgolens_fail(error, PGOLENS_CAUSE_FOREIGN, "not an AutoFDO profile");
    if (size < HEADER_SIZE)
        return pgolens_fail(error, PGOLENS_CAUSE_TRUNCATED, "the file is cut short in its header");
    return pgolens_fail(error, PGOLENS_CAUSE_FOREIGN,
                        "not an AutoFDO profile but an instrumented one, for -fprofile-use");
}

bool pgolens_sampled_parse(const void *bytes, size_t size, struct pgolens_sampled *profile,
                           struct pgolens_error *error)
{
    *profile = (struct pgolens_sampled){0};
    if (!pgolens_sampled_recognise(bytes, size))
        return explain_foreign(bytes, size, error);
    struct pgolens_cursor in = pgolens_cursor_over(bytes, size);
    pgolens_cursor_u32(&in);
    uint32_t version = pgolens_cursor_u32(&in);
    pgolens_cursor_u32(&in);
    if (!is_known_version(version))
        return pgolens_fail(error, PGOLENS_CAUSE_VERSION,
                            "AutoFDO version %u, where pgolens reads 1 to %d", version,
                            PGOLENS_SAMPLED_NEWEST);

    bool newest = starts_with_summary(in);
    struct layout likely = {newest || version == 2 ? 1 : 4, newest};
    struct layout other = {newest || likely.string_unit == 4 ? 1 : 4, false};
    struct pgolens_error other_error;
    if (read_parts(in, version, likely, profile, error))
        return true;
    return error->cause != PGOLENS_CAUSE_SYSTEM &&
           read_parts(in, version, other, profile, &other_error);
}

bool pgolens_sampled_read(const char *path, struct pgolens_sampled *profile,
                          struct pgolens_error *error)
{
    struct pgolens_bytes file = {0};
    *profile = (struct pgolens_sampled){0};
    bool read = pgolens_load(path, &file, error) &&
                pgolens_sampled_parse(file.data, file.size, profile, error);
    pgolens_bytes_free(&file);
    return read;
}

void pgolens_sampled_free(struct pgolens_sampled *profile)
{
    pgolens_pool_free(&profile->storage);
    *profile = (struct pgolens_sampled){0};
}
