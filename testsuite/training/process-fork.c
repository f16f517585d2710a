/* TEST:
. "$TESTSUITE/plugin.bash"
SOURCES+=("$TESTSUITE/programs/coin.c")
train
optimise
tossed 15000
pgolens check --json . | holds '.problems == []'
*/
/* A child that exits, one that execs, and the parent each add their own counts once. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

unsigned toss(unsigned times);

int main(void)
{
    toss(1000);
    if (fork() == 0) {
        toss(2000);
        exit(0);
    }
    wait(NULL);
    if (fork() == 0) {
        toss(4000);
        execl("/bin/true", "true", NULL);
        _exit(1);
    }
    wait(NULL);
    printf("%u\n", toss(8000));
    return 0;
}
