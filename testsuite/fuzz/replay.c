/* Runs a fuzz target on the files that are named, with no fuzzer. */
#include "lib/support/whole_file.h"
#include "target.h"

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++) {
        struct pgolens_bytes input;
        struct pgolens_error error;
        REQUIRE(pgolens_load(argv[i], &input, &error));
        puts(argv[i]);
        LLVMFuzzerTestOneInput(input.data, input.size);
        pgolens_bytes_free(&input);
    }
    return 0;
}
