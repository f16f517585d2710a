/* Loads, uses and unloads ./coin.so, twice. */
#include <dlfcn.h>
#include <stdio.h>

int main(void)
{
    for (int round = 0; round < 2; round++) {
        void *library = dlopen("./coin.so", RTLD_NOW);
        if (!library)
            return 1;
        unsigned (*toss)(unsigned) = (unsigned (*)(unsigned))dlsym(library, "toss");
        printf("%u\n", toss(5000));
        dlclose(library);
    }
    return 0;
}
