#include "lib/summary/folder.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "lib/support/tree.h"
#include "lib/support/whole_file.h"

static bool join(const char *folder, const char *name, char path[PATH_MAX])
{
    errno = ENAMETOOLONG;
    return snprintf(path, PATH_MAX, "%s/%s", folder, name) < PATH_MAX;
}

bool pgolens_folder_resolve(const char *base, const char *path, struct pgolens_folder *folder)
{
    char joined[PATH_MAX];
    struct stat status;
    if (base && path[0] != '/' && path[0] != '\0') {
        if (!join(base, path, joined))
            return false;
        path = joined;
    }
    if (!realpath(path, folder->path) || stat(folder->path, &status) != 0)
        return false;
    errno = ENOTDIR;
    return S_ISDIR(status.st_mode);
}

bool pgolens_folder_contains(const struct pgolens_folder *outer, const struct pgolens_folder *inner)
{
    size_t length = strlen(outer->path);
    return strncmp(outer->path, inner->path, length) == 0 &&
           (length == 1 || inner->path[length] == '/' || inner->path[length] == '\0');
}

static bool holds_any(const struct pgolens_folder *folder, const char *const *names)
{
    char path[PATH_MAX];
    for (; *names; names++)
        if (join(folder->path, *names, path) && access(path, F_OK) == 0)
            return true;
    return false;
}

static bool is_somebodys_home(const char *path)
{
    static const char *const parents[] = {"/home/", "/Users/", "/var/home/", "/export/home/"};
    for (size_t i = 0; i < sizeof parents / sizeof *parents; i++)
        if (strncmp(path, parents[i], strlen(parents[i])) == 0 &&
            !strchr(path + strlen(parents[i]), '/'))
            return true;
    return false;
}

bool pgolens_folder_is_common(const struct pgolens_folder *folder)
{
    static const char *const common[] = {"/",    "/home",    "/Users",   "/root",      "/tmp",
                                         "/var", "/var/tmp", "/dev/shm", "/usr",       "/usr/src",
                                         "/opt", "/mnt",     "/media",   "/usr/local", "/srv"};
    for (size_t i = 0; i < sizeof common / sizeof *common; i++)
        if (strcmp(folder->path, common[i]) == 0)
            return true;
    struct stat status;
    struct pgolens_folder home;
    return is_somebodys_home(folder->path) ||
           (stat(folder->path, &status) == 0 && (status.st_mode & S_ISVTX)) ||
           (getenv("HOME") && pgolens_folder_resolve(NULL, getenv("HOME"), &home) &&
            pgolens_folder_contains(folder, &home));
}

bool pgolens_folder_climb(struct pgolens_folder *folder)
{
    struct pgolens_folder parent = *folder;
    char *slash = strrchr(parent.path, '/');
    if (!slash || slash == parent.path || holds_any(folder, pgolens_version_control_names))
        return false;
    *slash = '\0';
    if (pgolens_folder_is_common(&parent))
        return false;
    *folder = parent;
    return true;
}

bool pgolens_folder_climb_to_build_top(struct pgolens_folder *folder)
{
    static const char *const tops[] = {"CMakeCache.txt", "build.ninja", "meson-private", NULL};
    /* A package that another one configures has this too, so the search goes on above it. */
    static const char *const nesting[] = {"config.status", NULL};
    struct pgolens_folder next = *folder;
    bool found = false;
    do {
        if (!found && holds_any(&next, tops)) {
            *folder = next;
            return true;
        }
        if (holds_any(&next, nesting)) {
            *folder = next;
            found = true;
        }
    } while (pgolens_folder_climb(&next));
    return found;
}

static bool is_name_character(char character)
{
    return isalnum((unsigned char)character) || (character && strchr("_-+.", character));
}

static bool mentions(const char *text, const char *word)
{
    for (const char *at = strstr(text, word); at; at = strstr(at + 1, word))
        if ((at == text || !is_name_character(at[-1])) && !is_name_character(at[strlen(word)]))
            return true;
    return false;
}

static bool runs_make_in(const struct pgolens_folder *folder, const char *below)
{
    static const char *const names[] = {"GNUmakefile", "makefile", "Makefile"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        char path[PATH_MAX];
        struct pgolens_bytes text;
        struct pgolens_error ignored;
        if (!join(folder->path, names[i], path) || !pgolens_load(path, &text, &ignored))
            continue;
        bool runs = (mentions(text.data, "MAKE") || strstr(text.data, "make -C") ||
                     strstr(text.data, "&& make") || strstr(text.data, "; make")) &&
                    mentions(text.data, below);
        pgolens_bytes_free(&text);
        return runs;
    }
    return false;
}

bool pgolens_folder_climb_makefiles(struct pgolens_folder *folder)
{
    bool moved = false;
    for (struct pgolens_folder next = *folder; pgolens_folder_climb(&next);)
        if (runs_make_in(&next, folder->path + strlen(next.path) + 1)) {
            *folder = next;
            moved = true;
        }
    return moved;
}
