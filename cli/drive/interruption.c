#include "cli/drive/interruption.h"

#include <errno.h>
#include <signal.h>
#include <stddef.h>

static volatile sig_atomic_t interruption, running;
static void (*last_act)(void);

static void forward(int number, siginfo_t *origin, void *context)
{
    int saved = errno;
    (void)context;
    interruption = number;
    /* What the terminal sends has reached our own group already. */
    if (running < 0 || (running > 0 && origin->si_code != SI_KERNEL))
        kill(running, number);
    errno = saved;
}

void defer_signals(void (*before_dying)(void))
{
    static const int signals[] = {SIGINT, SIGQUIT, SIGTERM, SIGHUP};
    struct sigaction ours = {.sa_sigaction = forward, .sa_flags = SA_RESTART | SA_SIGINFO}, old;
    last_act = before_dying;
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++)
        if (sigaction(signals[i], NULL, &old) == 0 && old.sa_handler != SIG_IGN)
            sigaction(signals[i], &ours, NULL);
    /* Ignored, as a parent may have left it, it would hide the command's status. */
    signal(SIGCHLD, SIG_DFL);
}

void forward_signals_to(pid_t target)
{
    running = target;
    if (target && interruption)
        kill(target, interruption);
}

void die_if_interrupted(void)
{
    if (!interruption)
        return;
    last_act();
    signal(interruption, SIG_DFL);
    raise(interruption);
}
