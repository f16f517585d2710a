#include "cli/common/messages.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "cli/common/memory.h"
#include "cli/common/text.h"

/* In milliseconds.  A log cannot overwrite its lines, so it gets fewer. */
enum { QUIET_TIME = 1000, TERMINAL_INTERVAL = 100, LOG_INTERVAL = 5000 };

static bool progress_shown;

static void clear_progress(void)
{
    if (progress_shown)
        fputs("\r\033[K", stderr);
    progress_shown = false;
}

void complain(const char *format, ...)
{
    va_list arguments;
    char *message = NULL;
    va_start(arguments, format);
    must(vasprintf(&message, format, arguments) < 0 ? NULL : message);
    va_end(arguments);
    clear_progress();
    fprintf(stderr, "pgolens: %s\n", harmless(message));
    free(message);
}

void progress(const char *what, size_t done, size_t total)
{
    static long long due;
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    long long now = time.tv_sec * 1000LL + time.tv_nsec / 1000000;
    if (done >= total) {
        clear_progress();
        due = 0;
    } else if (!due) {
        due = now + QUIET_TIME;
    } else if (now >= due) {
        clear_progress();
        progress_shown = isatty(STDERR_FILENO);
        fprintf(stderr, "pgolens: %s: %zu of %zu%s", what, done, total, progress_shown ? "" : "\n");
        due = now + (progress_shown ? TERMINAL_INTERVAL : LOG_INTERVAL);
    }
}
