/* GCC's own -fdump-ipa-profile. */
#include "dumps.h"
#include "lib/dump/stock_dump.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct pgolens_dump dump;
    struct pgolens_error error;
    if (pgolens_stock_dump_parse((const char *)data, size, "unit.c", &dump, &error))
        use_and_free(&dump);
    return 0;
}
