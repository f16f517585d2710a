/* Preloaded, this fails the writes to files whose path holds $FAULTY_PATH, once $FAULTY_AFTER bytes
   have gone to them: with a full disk, or with the signal $FAULTY_SIGNAL. */
#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

static long setting(const char *name)
{
    const char *text = getenv(name);
    return text ? strtol(text, NULL, 10) : 0;
}

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): libc's are reserved. */
ssize_t write(int file, const void *bytes, size_t size)
{
    static size_t written;
    char link[32], path[PATH_MAX] = "";
    const char *faulty = getenv("FAULTY_PATH");
    snprintf(link, sizeof link, "/proc/self/fd/%d", file);
    if (faulty && readlink(link, path, sizeof path - 1) > 0 && strstr(path, faulty)) {
        size_t room = (size_t)setting("FAULTY_AFTER") - written;
        if (room == 0) {
            raise((int)setting("FAULTY_SIGNAL"));
            errno = ENOSPC;
            return -1;
        }
        size = size < room ? size : room;
        written += size;
    }
    return syscall(SYS_write, file, bytes, size);
}
