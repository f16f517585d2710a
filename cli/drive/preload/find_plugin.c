#include "cli/drive/preload/find_plugin.h"

#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "lib/support/hash.h"
#include "lib/support/pool.h"
#include "lib/support/whole_file.h"

bool is_gcc(const char *path)
{
    /* From the built-in specs.  A string that the driver only copies may have become immediates. */
    static const char mark[] = "%(cc1_options)";
    struct pgolens_bytes file = {0};
    struct pgolens_error error;
    bool found =
        pgolens_load(path, &file, &error) && memmem(file.data, file.size, mark, strlen(mark));
    pgolens_bytes_free(&file);
    return found;
}

/* Runs WORDS in silence.  If they succeed, ANSWER has the first line of their output. */
static bool ask(const char *const *words, char answer[PATH_MAX])
{
    int output = memfd_create("answer", MFD_CLOEXEC), status = -1;
    posix_spawn_file_actions_t files;
    pid_t child = 0;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    if (output >= 0 && posix_spawn(&child, words[0], &files, NULL, (char **)words, environ) == 0)
        waitpid(child, &status, 0);
    posix_spawn_file_actions_destroy(&files);
    ssize_t size = pread(output, answer, PATH_MAX - 1, 0);
    answer[size > 0 ? size : 0] = '\0';
    answer[strcspn(answer, "\n")] = '\0';
    close(output);
    return status == 0;
}

#define ASK(answer, ...) ask((const char *const[]){__VA_ARGS__, NULL}, answer)

/* A plugin refuses every compiler but its own, so loading it is the test. */
static const char *if_it_loads(const char *compiler, const char *candidate, void **pool)
{
    char path[PATH_MAX], answer[PATH_MAX];
    if (!candidate || !realpath(candidate, path))
        return NULL;
    const char *flag = pgolens_pool_format(pool, "-fplugin=%s", path);
    bool loads = flag && ASK(answer, compiler, flag, "-E", "-x", "c", "/dev/null");
    return loads ? pgolens_pool_string(pool, path) : NULL;
}

static const char *search(const char *compiler, const struct pgolens_build_plan *plan, void **pool)
{
    char machine[PATH_MAX], version[PATH_MAX], own_folder[PATH_MAX];
    ASK(machine, compiler, "-dumpmachine");
    ASK(version, compiler, "-dumpversion");
    ASK(own_folder, compiler, "-print-file-name=plugin");
    version[strcspn(version, ".")] = '\0';
    const char *const candidates[] = {
        plan->plugin, pgolens_pool_format(pool, "%s/pgolens.so", plan->home),
        pgolens_pool_format(pool, "%s/../lib/pgolens/%s/%s/pgolens.so", plan->home, machine,
                            version),
        *own_folder == '/' ? pgolens_pool_format(pool, "%s/pgolens.so", own_folder) : NULL};
    const char *found = NULL;
    for (size_t i = 0; !found && i < sizeof candidates / sizeof *candidates; i++)
        found = if_it_loads(compiler, candidates[i], pool);
    return found;
}

const char *find_plugin(const char *compiler, const char *session,
                        const struct pgolens_build_plan *plan, void **pool)
{
    char link[PATH_MAX], known[PATH_MAX];
    snprintf(link, sizeof link, "%s/plugin-%016" PRIx64, session,
             pgolens_hash(0, compiler, strlen(compiler)));
    if (realpath(link, known))
        return pgolens_pool_string(pool, known);
    const char *found = search(compiler, plan, pool);
    /* This fails if a parallel compile was quicker, which is as good. */
    if (found)
        (void)!symlink(found, link);
    return found;
}
