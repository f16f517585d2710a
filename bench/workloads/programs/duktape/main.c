/* Loads the script FILE, then prints the value of EXPRESSION. */
#include <stdio.h>

#include "duktape.h"

static char script[1 << 16];

int main(int argc, char **argv)
{
    FILE *file = argc == 3 ? fopen(argv[1], "rb") : NULL;
    if (!file)
        return 2;
    size_t size = fread(script, 1, sizeof script, file);
    duk_context *context = duk_create_heap_default();
    int failed = duk_peval_lstring(context, script, size) || duk_peval_string(context, argv[2]);
    puts(duk_safe_to_string(context, -1));
    duk_destroy_heap(context);
    return failed;
}
