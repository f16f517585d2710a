#include "cli/drive/shell.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "cli/common/messages.h"
#include "cli/common/text.h"
#include "cli/drive/interruption.h"

enum { TAIL_BYTES = 4096, TAIL_LINES = 10 };

double monotonic_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static double seconds_of(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

/* Reads the end of FILE into TAIL, and gives the start of its last LINES lines. */
static char *last_lines(FILE *file, char tail[TAIL_BYTES], unsigned lines)
{
    if (fseek(file, 1 - TAIL_BYTES, SEEK_END) != 0)
        rewind(file);
    size_t end = fread(tail, 1, TAIL_BYTES - 1, file);
    while (end > 0 && strchr(" \t\r\n", tail[end - 1]))
        end--;
    tail[end] = '\0';
    while (end > 0 && (tail[end - 1] != '\n' || --lines > 0))
        end--;
    return tail + end;
}

static void show_end_of(FILE *file)
{
    char tail[TAIL_BYTES], *rest = NULL;
    for (char *line = strtok_r(last_lines(file, tail, TAIL_LINES), "\r\n", &rest); line;
         line = strtok_r(NULL, "\r\n", &rest))
        fprintf(stderr, "  | %s\n", harmless(line));
}

/* In a process group of its own, so that a signal can reach all of it.  Gives an error number. */
static int start(const char *command, FILE *out, FILE *err, pid_t *child)
{
    posix_spawn_file_actions_t files;
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&files, fileno(out), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&files, fileno(err), STDERR_FILENO);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    char *const words[] = {"sh", "-c", (char *)command, NULL};
    int failure = posix_spawn(child, "/bin/sh", &files, &attributes, words, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return failure;
}

static bool run_into(const char *what, const char *command, FILE *out, FILE *err,
                     struct shell_run *run)
{
    pid_t child = 0;
    int status = 0;
    struct rusage usage = {0};
    double began = monotonic_seconds();
    int failure = start(command, out, err, &child);
    if (!failure) {
        forward_signals_to(-child);
        failure = wait4(child, &status, 0, &usage) < 0 ? errno : 0;
        forward_signals_to(0);
    }
    run->wall_seconds = monotonic_seconds() - began;
    run->cpu_seconds = seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
    die_if_interrupted();
    if (failure) {
        complain("cannot run the %s: %s", what, strerror(failure));
        return false;
    }
    if (status != 0) {
        if (WIFEXITED(status))
            complain("the %s failed with status %d", what, WEXITSTATUS(status));
        else
            complain("the %s was killed: %s", what, strsignal(WTERMSIG(status)));
        show_end_of(out);
        show_end_of(err);
        return false;
    }
    char tail[TAIL_BYTES];
    snprintf(run->last_line, sizeof run->last_line, "%.255s", last_lines(out, tail, 1));
    return true;
}

bool shell_run(const char *what, const char *command, struct shell_run *run)
{
    FILE *out = tmpfile(), *err = out ? tmpfile() : NULL;
    if (!err)
        complain("cannot make a temporary file: %s", strerror(errno));
    bool ran = err && run_into(what, command, out, err, run);
    if (out)
        fclose(out);
    if (err)
        fclose(err);
    return ran;
}
