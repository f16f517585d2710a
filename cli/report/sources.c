#include "cli/report/sources.h"

#include <string.h>
#include <sys/stat.h>

#include "lib/support/source_path.h"
#include "lib/support/whole_file.h"
#include "cli/common/memory.h"
#include "cli/common/project.h"

/* Room for SQLite's amalgamation, in a page that still opens at once. */
enum { MOST_FILE_BYTES = 16 << 20, MOST_TEXT_BYTES = 32 << 20 };

struct report_sources report_sources_new(const struct dump_tree *tree, bool with_text)
{
    return (struct report_sources){.tree = tree,
                                   .with_text = with_text,
                                   .files = must(json_array()),
                                   .numbers = must(json_object())};
}

static bool is_file(const char *path, struct stat *status)
{
    return stat(path, status) == 0 && S_ISREG(status->st_mode);
}

/* In a tree that was moved, and for a stock dump, the compiler's directory is not known.  It is
   the dump's own, or one above it. */
static const char *locate(const struct pgolens_dump *dump, const char *dump_path, const char *file,
                          struct stat *status)
{
    const char *path = *file == '/' ? file : keep_format("%s/%s", dump->directory, file);
    if ((*file == '/' || *dump->directory) && is_file(path, status))
        return path;
    for (size_t end = strlen(dump_path); *file != '/' && end-- > 0;) {
        if (dump_path[end] != '/')
            continue;
        path = keep_format("%.*s/%s", (int)end, dump_path, file);
        if (is_file(path, status))
            return path;
    }
    return is_file(file, status) ? file : NULL;
}

/* Adds the text of FILE to JSON.  Returns a note for the reader, or null. */
static const char *add_text(struct report_sources *sources, const struct pgolens_dump *dump,
                            const char *file, json_t *json)
{
    const char *dump_path = sources->tree->paths[dump - sources->tree->dumps];
    struct stat status, dump_status;
    struct pgolens_bytes text = {0};
    struct pgolens_error error;
    if (!sources->with_text)
        return "The report was made with --no-source.";
    const char *path = locate(dump, dump_path, file, &status);
    if (!path)
        return "The source file was not found when the report was made.";
    size_t size = (size_t)status.st_size;
    if (size > MOST_FILE_BYTES || sources->text_size + size > MOST_TEXT_BYTES)
        return "The source was left out: a report holds 16 MiB of one file, and 32 MiB in all.";
    if (!pgolens_load(path, &text, &error))
        return keep_format("The source could not be read: %s.", error.message);
    sources->text_size += size;
    json_object_set_new(json, "text", json_text(text.data));
    pgolens_bytes_free(&text);
    if (is_file(dump_path, &dump_status) && status.st_mtime > dump_status.st_mtime)
        return "The source is newer than the dump, so lines may have moved.";
    return NULL;
}

size_t report_source_number(struct report_sources *sources, const struct pgolens_dump *dump,
                            const char *file)
{
    if (file == sources->last_file && dump == sources->last_dump)
        return sources->last_number;
    void *scratch = NULL;
    const char *path = must(pgolens_source_path(&scratch, dump->directory, file));
    json_t *number = json_object_get(sources->numbers, path);
    if (!number) {
        json_t *json =
            must(json_pack("{so}", "name", json_text(project_path(dump->directory, file))));
        const char *note = add_text(sources, dump, file, json);
        if (note)
            json_object_set_new(json, "note", json_text(note));
        number = json_count(json_array_size(sources->files));
        json_object_set_new_nocheck(sources->numbers, path, number);
        json_array_append_new(sources->files, json);
    }
    pgolens_pool_free(&scratch);
    sources->last_dump = dump;
    sources->last_file = file;
    sources->last_number = (size_t)json_integer_value(number);
    return sources->last_number;
}

json_t *report_located(struct report_sources *sources, json_t *json,
                       const struct pgolens_dump *dump, const char *file)
{
    json_object_del(json, "file");
    json_object_del(json, "function");
    json_object_set_new(json, "source", json_count(report_source_number(sources, dump, file)));
    json_object_set_new(json, "dump", json_count((uint64_t)(dump - sources->tree->dumps)));
    return json;
}

json_t *report_sources_finish(struct report_sources *sources)
{
    json_decref(sources->numbers);
    return sources->files;
}
