#include "cli/drive/foreground.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/common/messages.h"
#include "cli/drive/interruption.h"
#include "cli/drive/shell.h"

enum { STATUS_NOT_RUNNABLE = 126, STATUS_NOT_FOUND = 127, STATUS_OF_SIGNAL_0 = 128 };

int foreground_run(char *const *words, bool quiet)
{
    posix_spawn_file_actions_t files;
    pid_t child = 0;
    int status = 0;
    die_if_interrupted();
    /* So a server that detaches itself is still ours to wait for. */
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    posix_spawn_file_actions_init(&files);
    if (quiet)
        posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    int failure = posix_spawnp(&child, words[0], &files, NULL, words, environ);
    posix_spawn_file_actions_destroy(&files);
    if (failure) {
        complain("cannot run %s: %s%s", words[0], strerror(failure),
                 strchr(words[0], ' ') ? "; give a shell command as: sh -c 'COMMAND'" : "");
        return failure == ENOENT ? STATUS_NOT_FOUND : STATUS_NOT_RUNNABLE;
    }
    forward_signals_to(child);
    pid_t ended = 0;
    while (ended >= 0 && ended != child)
        ended = wait(&status);
    forward_signals_to(0);
    die_if_interrupted();
    return WIFEXITED(status) ? WEXITSTATUS(status) : STATUS_OF_SIGNAL_0 + WTERMSIG(status);
}

bool foreground_await_orphans(double seconds)
{
    static const useconds_t pause = 20000;
    for (double deadline = monotonic_seconds() + seconds; monotonic_seconds() < deadline;) {
        pid_t ended = waitpid(-1, NULL, WNOHANG);
        if (ended < 0)
            return true;
        if (ended == 0)
            usleep(pause);
        die_if_interrupted();
    }
    return false;
}
