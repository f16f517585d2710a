/* TEST:
. "$TESTSUITE/plugin.bash"
SOURCES+=("$TESTSUITE/programs/coin.c")
train -DTRAINING
optimise -Wno-coverage-mismatch -Wno-missing-profile
tossed 10000
*/
/* A server's way: forget the start-up, write the profile now and then, and never exit cleanly. */
#include <gcov.h>
#include <unistd.h>

unsigned toss(unsigned times);

#ifndef TRAINING
void __gcov_reset(void) {}
void __gcov_dump(void) {}
#endif

int main(void)
{
    toss(1000);
    __gcov_reset();
    toss(2000);
    __gcov_dump();
    toss(4000);
    __gcov_reset();
    toss(8000);
    __gcov_dump();
    _exit(0);
}
