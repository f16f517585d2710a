/* Prints the least count within a percentile of the profiles under a folder.
   cc threshold.c $(pkg-config --cflags --libs pgolens) -o threshold */
#include <inttypes.h>
#include <stdio.h>

#include <pgolens/pgolens.h>

int main(int argc, char **argv)
{
    pgolens_percent percent;
    if (argc != 3 || !pgolens_percent_parse(argv[2], &percent)) {
        fprintf(stderr, "usage: threshold DIR PCT, where PCT is " PGOLENS_PERCENT_SYNTAX "\n");
        return 2;
    }
    struct pgolens_summary_request request = {.root = argv[1]};
    struct pgolens_error error;
    struct pgolens_summary *summary = pgolens_summary_for_unit(&request, &error);
    if (!summary) {
        fprintf(stderr, "%s: %s\n", argv[1], error.message);
        return 2;
    }
    uint64_t threshold = pgolens_summary_threshold(summary, PGOLENS_WHOLE_TREE, percent);
    if (threshold == PGOLENS_NO_COUNT)
        puts("none");
    else
        printf("%" PRIu64 "\n", threshold);
    pgolens_summary_free(summary);
    return 0;
}
