# With the target absent, a call through a null pointer still faults at address zero.
# shellcheck source=testsuite/calls/links.bash
. "$TESTSUITE/calls/links.bash"

cat >null.src <<'END'
#include <signal.h>
#include <unistd.h>
#include "split.h"
static void caught(int number, siginfo_t *fault, void *context) { _exit(fault->si_addr != 0); }
int main(void)
{
    sigaction(SIGSEGV, &(struct sigaction){.sa_sigaction = caught, .sa_flags = SA_SIGINFO}, 0);
    drive(0, 1);
    return 2;
}
END
LINKERS=(bfd)
train_units -flto
with_plugin -flto caller.c
prints /dev/null -O2 -flto caller.o -x c null.src
prints /dev/null -O2 -flto "$PLUGIN" caller.o -x c null.src
