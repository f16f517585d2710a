# Libraries come and go in any order between dumps, and leave no memory behind.
# shellcheck shell=bash source=testsuite/training/common.bash
. "$TESTSUITE/training/common.bash"
cat >host.c <<'END'
#include <dlfcn.h>
#include <gcov.h>
#include <stdio.h>
static void *load(const char *name)
{
    void *library = dlopen(name, RTLD_NOW);
    ((unsigned (*)(unsigned))dlsym(library, "toss"))(1000);
    return library;
}
static long pages_mapped(void)
{
    long pages = 0;
    FILE *status = fopen("/proc/self/statm", "r");
    return fscanf(status, "%ld", &pages) + fclose(status) == 1 ? pages : -1;
}
int main(void)
{
    long before = pages_mapped();
    for (int i = 0; i < 50; i++) {
        void *both[] = {load("./libcoin.so"), load("./other.so")};
        dlclose(both[i & 1]);
        __gcov_dump();
        __gcov_reset();
        dlclose(both[~i & 1]);
    }
    printf("%ld\n", pages_mapped() - before);
}
END
# libgcov itself keeps four pages for each load of a library that has top-N counters.
echo 'void call(void (*function)(void)) { function(); }' >>coin.c
cp coin.c other.c
libraries() {
  "$CC" -O2 -fprofile-generate -fPIC -c coin.c other.c "$@"
  "$CC" -shared -fprofile-generate coin.o -o libcoin.so
  "$CC" -shared -fprofile-generate other.o -o other.so
}
"$CC" "${GENERATE[@]}" -rdynamic host.c -ldl -o prog
libraries
stock=$(./prog)
rm ./*.gcda
libraries "$PLUGIN" "$CONTEXTS"
at_most "$(./prog)" $((stock + 100))
coin_was_tossed 50000 -fPIC
