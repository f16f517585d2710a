#include "lib/drive/journal.h"

#include <string.h>

#include "lib/support/cursor.h"
#include "lib/support/pool_append.h"
#include "lib/support/source_path.h"

void pgolens_event_write(const struct pgolens_event *event, struct pgolens_bytes *out)
{
    pgolens_bytes_varint(out, event->kind);
    pgolens_bytes_varint(out, event->optimised);
    pgolens_bytes_string(out, event->directory);
    pgolens_bytes_string(out, event->path);
    pgolens_bytes_string(out, event->stem ? event->stem : "");
    pgolens_bytes_string(out, event->dump ? event->dump : "");
}

static const char *read_path(struct pgolens_cursor *in, const char *directory, void **pool)
{
    const char *path = pgolens_cursor_string(in);
    return in->failed || !*path ? "" : pgolens_source_path(pool, directory, path);
}

bool pgolens_journal_read(const struct pgolens_bytes *file, void **pool,
                          struct pgolens_journal *journal)
{
    struct pgolens_cursor in = pgolens_cursor_over(file->data, file->size);
    *journal = (struct pgolens_journal){0};
    while (in.left > 0) {
        struct pgolens_event event = {.kind = pgolens_cursor_index(&in, PGOLENS_EVENT_KINDS)};
        event.optimised = pgolens_cursor_varint(&in) != 0;
        event.directory = read_path(&in, "/", pool);
        if (!event.directory)
            return false;
        event.path = read_path(&in, event.directory, pool);
        event.stem = read_path(&in, event.directory, pool);
        event.dump = read_path(&in, event.directory, pool);
        if (in.failed)
            break;
        if (!event.path || !event.stem || !event.dump ||
            !PGOLENS_PUSH(pool, journal->events, journal->count, event))
            return false;
        journal->counts[event.kind]++;
    }
    return true;
}

const char *pgolens_event_output(const struct pgolens_event *event)
{
    return event->kind == PGOLENS_EVENT_UNIT   ? event->stem
           : event->kind == PGOLENS_EVENT_LINK ? event->path
                                               : NULL;
}

bool pgolens_lies_in(const char *path, const char *folder)
{
    size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 &&
           (!path[length] || path[length] == '/' || strcmp(folder, "/") == 0);
}

static bool is_covered(const struct pgolens_folders *folders, const char *path)
{
    for (size_t i = 0; i < folders->count; i++)
        if (pgolens_lies_in(path, folders->paths[i]))
            return true;
    return false;
}

static bool add_folder_of(struct pgolens_folders *folders, const char *file, void **pool)
{
    const char *folder = pgolens_source_path(pool, file, "..");
    size_t kept = 0;
    if (!folder)
        return false;
    for (size_t i = 0; i < folders->count; i++)
        if (!pgolens_lies_in(folders->paths[i], folder))
            folders->paths[kept++] = folders->paths[i];
    if (kept == folders->count)
        return PGOLENS_PUSH(pool, folders->paths, folders->count, folder);
    folders->paths[kept] = folder;
    folders->count = kept + 1;
    return true;
}

bool pgolens_build_folders(const struct pgolens_journal *journal, const char *here, void **pool,
                           struct pgolens_folders *folders)
{
    *folders = (struct pgolens_folders){0};
    for (size_t i = 0; i < journal->count; i++) {
        const struct pgolens_event *event = &journal->events[i];
        const char *output = pgolens_event_output(event);
        if (output &&
            (pgolens_lies_in(output, here) || pgolens_lies_in(output, event->directory)) &&
            !is_covered(folders, output) && !add_folder_of(folders, output, pool))
            return false;
    }
    return true;
}
