#include "lib/support/whole_file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LARGEST_FILE = 1 << 30 };

bool pgolens_system_failure(struct pgolens_error *error)
{
    return pgolens_fail(error, errno == ENOENT ? PGOLENS_CAUSE_MISSING : PGOLENS_CAUSE_SYSTEM, "%s",
                        strerror(errno));
}

static bool read_all(int file, struct pgolens_bytes *contents, struct pgolens_error *error)
{
    struct stat status;
    if (fstat(file, &status) != 0)
        return pgolens_system_failure(error);
    if (!S_ISREG(status.st_mode))
        return pgolens_fail(error, PGOLENS_CAUSE_FOREIGN, "not a regular file");
    if (status.st_size > LARGEST_FILE)
        return pgolens_fail(error, PGOLENS_CAUSE_LIMIT, "larger than 1 GiB");
    size_t size = (size_t)status.st_size;
    char *data = malloc(size + 1);
    if (!data)
        return pgolens_out_of_memory(error);
    *contents = (struct pgolens_bytes){.data = data, .capacity = size + 1};
    while (contents->size < size) {
        ssize_t got = read(file, data + contents->size, size - contents->size);
        if (got == 0)
            break;
        if (got > 0)
            contents->size += (size_t)got;
        else if (errno != EINTR)
            return pgolens_system_failure(error);
    }
    data[contents->size] = '\0';
    return true;
}

bool pgolens_load(const char *path, struct pgolens_bytes *contents, struct pgolens_error *error)
{
    *contents = (struct pgolens_bytes){0};
    /* Without O_NONBLOCK, a FIFO of that name would hang the compiler. */
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0)
        return pgolens_system_failure(error);
    bool loaded = read_all(file, contents, error);
    close(file);
    if (!loaded)
        pgolens_bytes_free(contents);
    return loaded;
}

static bool write_all(int file, const struct pgolens_bytes *contents)
{
    /* A write past `ulimit -f` would raise a fatal signal. */
    struct rlimit limit;
    if (getrlimit(RLIMIT_FSIZE, &limit) == 0 && contents->size > limit.rlim_cur) {
        errno = EFBIG;
        return false;
    }
    for (size_t done = 0; done < contents->size;) {
        ssize_t put = write(file, (const char *)contents->data + done, contents->size - done);
        if (put >= 0)
            done += (size_t)put;
        else if (errno != EINTR)
            return false;
    }
    return true;
}

static bool write_and_close(int file, const struct pgolens_bytes *contents,
                            struct pgolens_error *error)
{
    bool stored = write_all(file, contents) || pgolens_system_failure(error);
    if (close(file) != 0 && stored)
        stored = pgolens_system_failure(error);
    return stored;
}

bool pgolens_store_new(const char *path, const struct pgolens_bytes *contents,
                       struct pgolens_error *error)
{
    if (contents->failed)
        return pgolens_out_of_memory(error);
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file < 0)
        return pgolens_system_failure(error);
    bool stored = write_and_close(file, contents, error);
    if (!stored)
        unlink(path);
    return stored;
}

bool pgolens_store(const char *path, const char *suffix, const struct pgolens_bytes *contents,
                   struct pgolens_error *error)
{
    char draft[PATH_MAX];
    if (snprintf(draft, sizeof draft, "%s.%s", path, suffix) >= (int)sizeof draft)
        return pgolens_fail(error, PGOLENS_CAUSE_LIMIT, "%s", strerror(ENAMETOOLONG));
    unlink(draft); /* left by a writer that was killed */
    if (!pgolens_store_new(draft, contents, error))
        return false;
    if (rename(draft, path) == 0)
        return true;
    pgolens_system_failure(error);
    unlink(draft);
    return false;
}

bool pgolens_store_output(const char *path, const struct pgolens_bytes *contents,
                          struct pgolens_error *error)
{
    struct stat status;
    char suffix[32];
    if (contents->failed || lstat(path, &status) != 0 || S_ISREG(status.st_mode)) {
        snprintf(suffix, sizeof suffix, "%ld.new", (long)getpid());
        return pgolens_store(path, suffix, contents, error);
    }
    int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    return file < 0 ? pgolens_system_failure(error) : write_and_close(file, contents, error);
}
