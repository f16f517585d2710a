/* The plugin's dump. */
#include <inttypes.h>

#include "dumps.h"
#include "lib/dump/text.h"

/* No mutation would get past the checksum in the last line. */
static struct pgolens_bytes with_right_end(const uint8_t *data, size_t size)
{
    struct pgolens_scan rest = {.next = (const char *)data, .end = (const char *)data + size}, line;
    struct pgolens_bytes text = {0};
    uint64_t checksum = 0;
    char end[sizeof PGOLENS_DUMP_END + 20];
    while (pgolens_scan_line(&rest, &line) && !pgolens_scan_accept(&line, PGOLENS_DUMP_END)) {
        checksum = pgolens_checksum_line(checksum, &line);
        pgolens_bytes_add(&text, line.next, (size_t)(line.end - line.next));
        pgolens_bytes_add(&text, "\n", 1);
    }
    snprintf(end, sizeof end, PGOLENS_DUMP_END "%016" PRIx64 "\n", checksum);
    pgolens_bytes_add(&text, end, strlen(end));
    return text;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct pgolens_bytes text = with_right_end(data, size);
    struct pgolens_dump dump;
    struct pgolens_error error;
    if (pgolens_dump_parse((const char *)data, size, &dump, &error) ||
        pgolens_dump_parse(text.data, text.size, &dump, &error))
        use_and_free(&dump);
    pgolens_bytes_free(&text);
    return 0;
}
