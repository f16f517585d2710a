/* Usage: make_units DIR COUNT.  Writes the profiles of a made-up program of COUNT units. */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "testsuite/unit/sample.h"

/* Every function runs, which is the hardest case, and every block has a count of its own. */
enum { FUNCTIONS = 50, MOST_BLOCKS = 24, UNITS_IN_FOLDER = 100 };

static void make_unit(uint64_t number, struct sample *unit)
{
    sample_make((struct sample_request){number, 0, FUNCTIONS, MOST_BLOCKS, .has_main = number == 0},
                unit);
}

int main(int argc, char **argv)
{
    struct sample unit;
    uint32_t module = 0;
    if (argc != 3) {
        fputs("usage: make_units DIR COUNT\n", stderr);
        return EXIT_FAILURE;
    }
    unsigned long count = strtoul(argv[2], NULL, 10);
    for (unsigned long i = 0; i < count; i++) {
        make_unit(i, &unit);
        module += unit.map_checksum;
        sample_free(&unit);
    }
    for (unsigned long i = 0; i < count; i++) {
        char path[PATH_MAX];
        make_unit(i, &unit);
        SAMPLE_SET(&unit, 0, PGOLENS_COUNTER_INDIRECT_CALL, 9, 1, unit.map.functions[1].ident, 9);
        SAMPLE_SET(&unit, FUNCTIONS, PGOLENS_COUNTER_TOPN, 1, 1, (int64_t)((uint64_t)module << 32),
                   1);
        snprintf(path, sizeof path, "%s/%lu/unit%lu.gcda", argv[1], i / UNITS_IN_FOLDER, i);
        sample_write(&unit, path);
        sample_free(&unit);
    }
    return EXIT_SUCCESS;
}
