#include "cli/tune/program_store.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

#include "lib/tune/code_hash.h"
#include "lib/support/whole_file.h"
#include "cli/common/memory.h"
#include "cli/common/messages.h"

struct stored_file {
    char path[PATH_MAX]; /* with links resolved, so that they stay links */
    FILE *copy;          /* has no name, so that nothing is left if we are killed */
    off_t size;
    uint64_t text_size;
    mode_t mode;
};

struct stored_program {
    uint64_t hash;
    struct stored_program *next;
    struct stored_file files[];
};

static bool copy_contents(const struct pgolens_bytes *contents, struct stored_file *file)
{
    file->size = (off_t)contents->size;
    file->copy = tmpfile();
    return file->copy && fcntl(fileno(file->copy), F_SETFD, FD_CLOEXEC) == 0 &&
           fwrite(contents->data, 1, contents->size, file->copy) == contents->size &&
           fflush(file->copy) == 0;
}

static bool store_file(const char *path, struct stored_file *file, uint64_t *hash)
{
    struct pgolens_bytes contents = {0};
    struct pgolens_error error;
    struct stat status;
    if (!pgolens_load(path, &contents, &error)) {
        complain("cannot read %s, which the build should make: %s", path, error.message);
        return false;
    }
    *hash = pgolens_code_hash(*hash, contents.data, contents.size);
    file->text_size = pgolens_text_size(contents.data, contents.size);
    bool stored =
        realpath(path, file->path) && stat(path, &status) == 0 && copy_contents(&contents, file);
    if (stored)
        file->mode = status.st_mode & ALLPERMS;
    else
        complain("cannot keep a copy of %s: %s", path, strerror(errno));
    pgolens_bytes_free(&contents);
    return stored;
}

static void release(const struct program_store *store, struct stored_program *program)
{
    for (size_t i = 0; i < store->path_count && program->files[i].copy; i++)
        fclose(program->files[i].copy);
    free(program);
}

bool store_program(struct program_store *store, uint64_t *program)
{
    struct stored_program *stored =
        must(calloc(1, sizeof *stored + store->path_count * sizeof *stored->files));
    for (size_t i = 0; i < store->path_count; i++)
        if (!store_file(store->paths[i], &stored->files[i], &stored->hash)) {
            release(store, stored);
            return false;
        }
    *program = stored->hash;
    stored->next = store->programs;
    store->programs = stored;
    return true;
}

static bool write_out(const struct stored_file *file, int descriptor)
{
    for (off_t done = 0; done < file->size;)
        if (sendfile(descriptor, fileno(file->copy), &done, (size_t)(file->size - done)) <= 0)
            return false;
    return fchmod(descriptor, file->mode) == 0;
}

static bool restore_file(const struct stored_file *file)
{
    char draft[PATH_MAX + sizeof ".XXXXXX"];
    snprintf(draft, sizeof draft, "%s.XXXXXX", file->path);
    int descriptor = mkstemp(draft);
    bool written = descriptor >= 0 && write_out(file, descriptor);
    if (descriptor >= 0 && close(descriptor) == 0 && written && rename(draft, file->path) == 0)
        return true;
    complain("cannot replace %s: %s", file->path, strerror(errno));
    if (descriptor >= 0)
        unlink(draft);
    return false;
}

static const struct stored_program *find(const struct program_store *store, uint64_t program)
{
    const struct stored_program *stored = store->programs;
    while (stored->hash != program)
        stored = stored->next;
    return stored;
}

uint64_t program_text_size(const struct program_store *store, uint64_t program)
{
    uint64_t size = 0;
    for (size_t i = 0; i < store->path_count; i++)
        size += find(store, program)->files[i].text_size;
    return size;
}

bool restore_program(const struct program_store *store, uint64_t program)
{
    const struct stored_program *stored = find(store, program);
    for (size_t i = 0; i < store->path_count; i++)
        if (!restore_file(&stored->files[i]))
            return false;
    return true;
}

void discard_program(struct program_store *store, uint64_t program)
{
    struct stored_program **link = &store->programs;
    while ((*link)->hash != program)
        link = &(*link)->next;
    struct stored_program *stored = *link;
    *link = stored->next;
    release(store, stored);
}
