/* A file in pages that each end with a checksum, so that a reader checks all that it reads, and
   need read no more than it wants. */
#ifndef PGOLENS_PACK_PAGES_H
#define PGOLENS_PACK_PAGES_H

#include "pgolens/bytes.h"

enum { PGOLENS_PAGE_SIZE = 16384, PGOLENS_PAGE_CONTENTS = PGOLENS_PAGE_SIZE - 8 };

/* The caller fills the first two fields, and zeroes the rest. */
struct pgolens_pages {
    int file;
    uint64_t size;  /* of the contents, without the checksums */
    uint64_t known; /* 1 + the number of the page that is held */
    unsigned char page[PGOLENS_PAGE_SIZE];
};

/* The size of a file whose contents have SIZE bytes. */
uint64_t pgolens_paged_size(uint64_t size);

void pgolens_pages_write(const void *contents, size_t size, struct pgolens_bytes *file);

/* Copies SIZE bytes of the contents, from OFFSET on. */
bool pgolens_pages_read(struct pgolens_pages *pages, uint64_t offset, void *into, size_t size,
                        struct pgolens_error *error);

#endif
