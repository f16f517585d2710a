#include "lib/pack/pages.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "lib/support/cursor.h"
#include "lib/support/hash.h"
#include "lib/support/whole_file.h"

enum { CHECKSUM_SIZE = PGOLENS_PAGE_SIZE - PGOLENS_PAGE_CONTENTS };

static size_t at_most_a_page(uint64_t size)
{
    return size < PGOLENS_PAGE_CONTENTS ? size : PGOLENS_PAGE_CONTENTS;
}

uint64_t pgolens_paged_size(uint64_t size)
{
    return size + (size + PGOLENS_PAGE_CONTENTS - 1) / PGOLENS_PAGE_CONTENTS * CHECKSUM_SIZE;
}

void pgolens_pages_write(const void *contents, size_t size, struct pgolens_bytes *file)
{
    for (size_t start = 0; start < size; start += PGOLENS_PAGE_CONTENTS) {
        const char *page = (const char *)contents + start;
        size_t length = at_most_a_page(size - start);
        pgolens_bytes_add(file, page, length);
        pgolens_bytes_u64(file, pgolens_hash(start / PGOLENS_PAGE_CONTENTS, page, length));
    }
}

static bool turn_to(struct pgolens_pages *pages, uint64_t number, struct pgolens_error *error)
{
    if (pages->known == number + 1)
        return true;
    pages->known = 0;
    size_t length = at_most_a_page(pages->size - number * PGOLENS_PAGE_CONTENTS);
    ssize_t got = TEMP_FAILURE_RETRY(pread(pages->file, pages->page, length + CHECKSUM_SIZE,
                                           (off_t)(number * PGOLENS_PAGE_SIZE)));
    if (got < 0)
        return pgolens_system_failure(error);
    struct pgolens_cursor in = pgolens_cursor_over(pages->page, (size_t)got);
    pgolens_cursor_part(&in, length);
    uint64_t checksum = pgolens_cursor_u64(&in);
    if (in.failed)
        return pgolens_fail(error, PGOLENS_CAUSE_TRUNCATED, "the packed profile is truncated");
    if (checksum != pgolens_hash(number, pages->page, length))
        return pgolens_fail(error, PGOLENS_CAUSE_CORRUPT,
                            "the packed profile is damaged: a checksum is wrong");
    pages->known = number + 1;
    return true;
}

bool pgolens_pages_read(struct pgolens_pages *pages, uint64_t offset, void *into, size_t size,
                        struct pgolens_error *error)
{
    if (offset > pages->size || size > pages->size - offset)
        return pgolens_fail(error, PGOLENS_CAUSE_CORRUPT,
                            "the packed profile is damaged: a part lies beyond its end");
    for (size_t done = 0, length = 0; done < size; done += length) {
        size_t start = (offset + done) % PGOLENS_PAGE_CONTENTS;
        length = size - done < PGOLENS_PAGE_CONTENTS - start ? size - done
                                                             : PGOLENS_PAGE_CONTENTS - start;
        if (!turn_to(pages, (offset + done) / PGOLENS_PAGE_CONTENTS, error))
            return false;
        memcpy((char *)into + done, pages->page + start, length);
    }
    return true;
}
