#include "lib/pack/read.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "lib/pack/compact.h"
#include "lib/pack/format.h"
#include "lib/support/whole_file.h"

static bool damaged(struct pgolens_error *error, const char *what)
{
    return pgolens_fail(error, PGOLENS_CAUSE_CORRUPT, "the packed profile is damaged: %s", what);
}

static bool starts_with(struct pgolens_cursor in, const char *text)
{
    return in.left >= strlen(text) && memcmp(in.next, text, strlen(text)) == 0;
}

/* Version control does the first two to a file that it takes for text, or for large. */
static bool check_magic(struct pgolens_cursor in, struct pgolens_error *error)
{
    if (starts_with(in, "pgolens profile\r"))
        return damaged(error, "its line ends were converted, as if it were text");
    if (starts_with(in, "version https://git-lfs"))
        return pgolens_fail(error, PGOLENS_CAUSE_FOREIGN,
                            "a Git LFS pointer, not the packed profile itself");
    if (in.left < PGOLENS_PACK_MAGIC_SIZE ? memcmp(in.next, PGOLENS_PACK_MAGIC, in.left) != 0
                                          : !starts_with(in, PGOLENS_PACK_MAGIC))
        return pgolens_fail(error, PGOLENS_CAUSE_FOREIGN, "not a file from `pgolens pack`");
    return in.left >= PGOLENS_PACK_HEADER_SIZE ||
           pgolens_fail(error, PGOLENS_CAUSE_TRUNCATED, "the packed profile is truncated");
}

static bool read_header(struct pgolens_pack *pack, struct pgolens_error *error)
{
    struct stat status;
    unsigned char header[PGOLENS_PACK_HEADER_SIZE];
    if (fstat(pack->pages.file, &status) != 0)
        return pgolens_system_failure(error);
    if (!S_ISREG(status.st_mode))
        return pgolens_fail(error, PGOLENS_CAUSE_FOREIGN,
                            "not a regular file, such as `pgolens pack` makes of a folder");
    ssize_t got = TEMP_FAILURE_RETRY(pread(pack->pages.file, header, sizeof header, 0));
    if (got < 0)
        return pgolens_system_failure(error);
    struct pgolens_cursor in = pgolens_cursor_over(header, (size_t)got);
    if (!check_magic(in, error))
        return false;
    pgolens_cursor_part(&in, PGOLENS_PACK_MAGIC_SIZE);
    uint32_t version = pgolens_cursor_u32(&in);
    if (version != PGOLENS_PACK_VERSION)
        return pgolens_fail(error, PGOLENS_CAUSE_VERSION,
                            "the packed profile has format version %u, and this pgolens reads %d",
                            version, PGOLENS_PACK_VERSION);
    pack->gcc_version = pgolens_cursor_u32(&in);
    pack->pages.size = pgolens_cursor_u32(&in);
    pack->hash = pgolens_cursor_u64(&in);
    pack->unit_count = pgolens_cursor_u32(&in);
    pack->symbol_count = pgolens_cursor_u32(&in);
    pack->summary_offset = pgolens_cursor_u32(&in);
    pack->summary_size = pgolens_cursor_u32(&in);
    if (!pgolens_pages_read(&pack->pages, 0, header, sizeof header, error))
        return false;
    if ((uint64_t)status.st_size < pgolens_paged_size(pack->pages.size))
        return pgolens_fail(error, PGOLENS_CAUSE_TRUNCATED, "the packed profile is truncated");
    if ((uint64_t)status.st_size > pgolens_paged_size(pack->pages.size))
        return damaged(error, "bytes follow its end");
    if (pack->pages.size > PGOLENS_PACK_LARGEST)
        return pgolens_fail(error, PGOLENS_CAUSE_LIMIT, "larger than 1 GiB");
    return pack->unit_count <= pack->pages.size / PGOLENS_PACK_UNIT_ROW ||
           damaged(error, "it lists more units than it can hold");
}

/* Without O_NONBLOCK, a FIFO of that name would hang the compiler. */
static int open_for_reading(const char *path)
{
    return open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
}

bool pgolens_is_pack(const char *path)
{
    char start[PGOLENS_PACK_MAGIC_SIZE - 1];
    int file = open_for_reading(path);
    if (file < 0)
        return false;
    bool is_pack = pread(file, start, sizeof start, 0) == sizeof start &&
                   memcmp(start, PGOLENS_PACK_MAGIC, sizeof start) == 0;
    close(file);
    return is_pack;
}

bool pgolens_pack_open(const char *path, struct pgolens_pack *pack, struct pgolens_error *error)
{
    pack->pages.file = open_for_reading(path);
    pack->pages.known = 0;
    if (pack->pages.file < 0)
        return pgolens_system_failure(error);
    if (read_header(pack, error))
        return true;
    pgolens_pack_close(pack);
    return false;
}

void pgolens_pack_close(struct pgolens_pack *pack)
{
    close(pack->pages.file);
}

bool pgolens_pack_verify(struct pgolens_pack *pack, struct pgolens_error *error)
{
    char byte = 0;
    for (uint64_t offset = 0; offset < pack->pages.size; offset += PGOLENS_PAGE_CONTENTS)
        if (!pgolens_pages_read(&pack->pages, offset, &byte, 1, error))
            return false;
    return true;
}

/* `merge` writes a file of this name, which must stay within its output. */
static bool is_plain_path(const char *path)
{
    for (const char *part = path;; part++) {
        size_t length = strcspn(part, "/");
        if (length <= 2 && strspn(part, ".") >= length)
            return false;
        part += length;
        if (!*part)
            return true;
    }
}

bool pgolens_pack_read_entry(struct pgolens_pack *pack, uint32_t number,
                             struct pgolens_pack_entry *entry, struct pgolens_error *error)
{
    unsigned char row[PGOLENS_PACK_UNIT_ROW];
    if (number >= pack->unit_count)
        return damaged(error, "it names a unit that it lacks");
    if (!pgolens_pages_read(&pack->pages, PGOLENS_PACK_HEADER_SIZE + (uint64_t)number * sizeof row,
                            row, sizeof row, error))
        return false;
    struct pgolens_cursor in = pgolens_cursor_over(row, sizeof row);
    uint32_t name = pgolens_cursor_u32(&in), length = pgolens_cursor_u32(&in);
    entry->variant = pgolens_cursor_u32(&in);
    entry->offset = pgolens_cursor_u32(&in);
    entry->size = pgolens_cursor_u32(&in);
    if (length >= sizeof entry->source)
        return damaged(error, "a source's name is too long");
    entry->source[length] = '\0';
    return pgolens_pages_read(&pack->pages, name, entry->source, length, error) &&
           (is_plain_path(entry->source) || damaged(error, "a source lies outside the project"));
}

bool pgolens_pack_seek(struct pgolens_pack *pack, const char *source, bool by_name,
                       uint32_t *number, struct pgolens_error *error)
{
    struct pgolens_pack_entry entry;
    *number = 0;
    for (uint32_t end = pack->unit_count; *number < end;) {
        uint32_t middle = *number + (end - *number) / 2;
        if (!pgolens_pack_read_entry(pack, middle, &entry, error))
            return false;
        if ((by_name ? strcmp(basename(entry.source), basename(source))
                     : pgolens_compare_sources(entry.source, source)) < 0)
            *number = middle + 1;
        else
            end = middle;
    }
    return true;
}

static bool read_part(struct pgolens_pack *pack, uint32_t offset, uint32_t size,
                      struct pgolens_bytes *out, struct pgolens_error *error)
{
    *out = (struct pgolens_bytes){0};
    if (size > pack->pages.size)
        return damaged(error, "a part lies beyond its end");
    *out = (struct pgolens_bytes){malloc(size + (size_t)1), size, size, false};
    if (out->data ? pgolens_pages_read(&pack->pages, offset, out->data, size, error)
                  : pgolens_out_of_memory(error))
        return true;
    pgolens_bytes_free(out);
    return false;
}

bool pgolens_pack_gcda(struct pgolens_pack *pack, const struct pgolens_pack_entry *entry,
                       struct pgolens_bytes *out, struct pgolens_error *error)
{
    struct pgolens_bytes part;
    *out = (struct pgolens_bytes){0};
    if (!read_part(pack, entry->offset, entry->size, &part, error))
        return false;
    struct pgolens_cursor in = pgolens_cursor_over(part.data, part.size);
    pgolens_expand(&in, pack->gcc_version, out);
    pgolens_bytes_free(&part);
    if (out->failed)
        return pgolens_out_of_memory(error);
    return (!in.failed && in.left == 0) || damaged(error, "a unit's counters are malformed");
}

bool pgolens_pack_summary(struct pgolens_pack *pack, struct pgolens_bytes *out,
                          struct pgolens_error *error)
{
    return read_part(pack, pack->summary_offset, pack->summary_size, out, error);
}

bool pgolens_pack_unit(struct pgolens_pack *pack, const struct pgolens_pack_entry *entry,
                       struct pgolens_unit *unit, struct pgolens_error *error)
{
    struct pgolens_bytes gcda;
    bool read = pgolens_pack_gcda(pack, entry, &gcda, error) &&
                pgolens_unit_parse(gcda.data, gcda.size, unit, error);
    pgolens_bytes_free(&gcda);
    if (!read || unit->has_map)
        return read;
    pgolens_unit_free(unit);
    return damaged(error, "a unit has lost its map");
}

static bool read_symbol(struct pgolens_pack *pack, uint32_t number, uint32_t *key, uint32_t *unit,
                        struct pgolens_error *error)
{
    unsigned char row[PGOLENS_PACK_SYMBOL_ROW];
    uint64_t index = (uint64_t)pack->summary_offset + pack->summary_size;
    if (!pgolens_pages_read(&pack->pages, index + (uint64_t)number * sizeof row, row, sizeof row,
                            error))
        return false;
    struct pgolens_cursor in = pgolens_cursor_over(row, sizeof row);
    *key = pgolens_cursor_u32(&in);
    *unit = pgolens_cursor_u32(&in);
    return true;
}

bool pgolens_pack_lookup(struct pgolens_pack *pack, uint32_t key, uint32_t *units, size_t *count,
                         struct pgolens_error *error)
{
    uint32_t first = 0, found = 0, unit = 0;
    size_t room = *count;
    for (uint32_t end = pack->symbol_count; first < end;) {
        uint32_t middle = first + (end - first) / 2;
        if (!read_symbol(pack, middle, &found, &unit, error))
            return false;
        if (found < key)
            first = middle + 1;
        else
            end = middle;
    }
    for (*count = 0; first < pack->symbol_count; first++) {
        if (!read_symbol(pack, first, &found, &unit, error))
            return false;
        if (found != key)
            break;
        if (*count == room) {
            *count = 0;
            break;
        }
        units[(*count)++] = unit;
    }
    return true;
}
