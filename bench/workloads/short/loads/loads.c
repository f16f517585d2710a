/* prog ROUNDS: loads ./work.so 1,000 times, and each time works for so many rounds. */
#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    long rounds = argc > 1 ? atol(argv[1]) : 0;
    uint32_t sum = 0;
    for (int i = 0; i < 1000; i++) {
        void *library = dlopen("./work.so", RTLD_NOW);
        if (!library)
            return 1;
        sum += ((uint32_t(*)(uint64_t, long))dlsym(library, "work"))(i, rounds);
        dlclose(library);
    }
    printf("%u\n", sum);
}
