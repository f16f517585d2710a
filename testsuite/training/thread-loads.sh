# A library that another thread loads gives the same profile, wherever the first stack lies.
# shellcheck shell=bash source=testsuite/training/common.bash
. "$TESTSUITE/training/common.bash"
cat >sum.c <<'END'
long sum(const unsigned char *bytes, unsigned count)
{
    long total = 0;
    for (unsigned i = 0, x = 1; i < 300000; i++) {
        x = x * 1664525 + 1013904223;
        if (bytes[(x >> 8) % count] & 1) total += i; else total ^= 3;
    }
    return total;
}
END
cat >main.c <<'END'
#include <dlfcn.h>
#include <pthread.h>
static void *load(void *name) { return dlopen(name, RTLD_NOW); }
int main(void)
{
    unsigned char bytes[100000];
    pthread_t thread;
    void *library;
    for (unsigned i = 0; i < sizeof bytes; i++) bytes[i] = i * 7 >> 3;
    pthread_create(&thread, 0, load, "./sum.so");
    pthread_join(thread, &library);
    long (*sum)(const unsigned char *, unsigned) = dlsym(library, "sum");
    return sum(bytes, sizeof bytes) == 0;
}
END
"$CC" "${GENERATE[@]}" -fPIC -c sum.c
"$CC" -shared -fprofile-generate sum.o -o sum.so
"$CC" -O2 -pthread main.c -ldl -o prog
for _ in {1..12}; do ./prog && cksum <sum.gcda && rm sum.gcda; done >sums
equal "$(sort -u sums | wc -l) $(wc -l <sums)" '1 12'
