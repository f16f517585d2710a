/* An AutoFDO file: read, weighed, and converted for each version. */
#include "lib/sampled/sampled.h"
#include "target.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const unsigned majors[] = {11, 12, 16};
    for (size_t i = 0; i < sizeof majors / sizeof *majors; i++) {
        struct pgolens_sampled profile, again;
        struct pgolens_bytes points = {0}, bytes = {0};
        struct pgolens_error error;
        size_t estimated = 0;
        if (!pgolens_sampled_parse(data, size, &profile, &error))
            return 0;
        pgolens_sampled_trace(&profile, &points);
        if (pgolens_sampled_adapt(&profile, majors[i], &estimated, &error)) {
            pgolens_sampled_encode(&profile, &bytes);
            REQUIRE(pgolens_sampled_parse(bytes.data, bytes.size, &again, &error));
            pgolens_sampled_free(&again);
        }
        pgolens_sampled_free(&profile);
        pgolens_bytes_free(&points);
        pgolens_bytes_free(&bytes);
    }
    return 0;
}
