# A reset and a dump keep the map of every module, whoever calls them.
# shellcheck disable=SC2119 shell=bash source=testsuite/training/common.bash
. "$TESTSUITE/training/common.bash"
cat >server.c <<'END'
#include <gcov.h>
#include <unistd.h>
unsigned toss(unsigned);
void idle(void);
int main(void)
{
    idle();
    toss(3000000);
    __gcov_reset();
    toss(10000);
    __gcov_dump();
    _exit(0);
}
END
echo 'void idle(void) {}' >idle.c
"$CC" "${GENERATE[@]}" -fPIC -shared idle.c -o libidle.so
coin_library
build() { "$CC" -O2 server.c "$@" "${WITH_COIN[@]}" -lidle -o prog; }

build "${GENERATE[@]}"
./prog
pgolens summary . | has ' 3 units in 1 program'
coin_was_tossed 10000 -fPIC

# The caller knows nothing of the plugin.
rm ./*.gcda
build -fprofile-generate
./prog
rm ./*idle.gcda ./*server.gcda
coin_was_tossed 10000 -fPIC
