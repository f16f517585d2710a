/* Writes a small sampled profile of the version that is named; making a real one needs perf. */
#include "lib/sampled/sampled.h"
#include "target.h"

int main(int argc, char **argv)
{
    struct pgolens_sampled_name names[] = {{"", ""}, {"work", "a.c"}, {"work.part.0", "b.c"}};
    struct pgolens_sampled_target target = {2, 20};
    struct pgolens_sampled_position positions[] = {{1 << 16, 30, 1, &target}, {1, 7, 0, NULL}};
    struct pgolens_sampled_function inlined = {
        .name = 2, .offset = 3 << 16, .position_count = 1, .positions = positions};
    struct pgolens_sampled_function functions[] = {
        {.name = 1, .inlined_count = 1, .inlined = &inlined},
        {.name = 2, .entries = 3, .position_count = 2, .positions = positions}};
    struct pgolens_sampled profile = {
        .name_count = 3, .function_count = 2, .names = names, .functions = functions};
    struct pgolens_bytes file = {0};
    REQUIRE(argc == 2);
    profile.version = (uint32_t)strtoul(argv[1], NULL, 10);
    pgolens_sampled_encode(&profile, &file);
    REQUIRE(fwrite(file.data, 1, file.size, stdout) == file.size);
    pgolens_bytes_free(&file);
    return 0;
}
