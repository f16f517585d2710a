/* Loaded through LD_PRELOAD into every program of a build.  It exports nothing and replaces no
   function.  In GCC's driver it starts that driver again with more flags; in the compiler proper
   it notes the unit; in any other program it does nothing.  So the build system sees the real
   compiler under its real name, and remembers nothing of ours. */
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/drive/preload/find_plugin.h"
#include "lib/drive/journal.h"
#include "lib/drive/tools.h"
#include "lib/support/pool.h"
#include "lib/support/whole_file.h"

/* The values of PGOLENS_DRIVER_VARIABLE. */
static const char building[] = "building", probing[] = "probing";

struct process {
    const char *session;
    const char *const *words;
    char program[PATH_MAX], directory[PATH_MAX];
    void *pool;
};

/* Going on would make an object that is silently not what was asked for. */
static _Noreturn void give_up(const char *problem, const char *subject)
{
    fprintf(stderr, "pgolens: %s %s\n", problem, subject);
    _exit(EXIT_FAILURE);
}

static const char *session_file(struct process *self, const char *name)
{
    const char *path = pgolens_pool_format(&self->pool, "%s/%s", self->session, name);
    if (!path)
        give_up("out of memory in", self->program);
    return path;
}

static void record(struct process *self, struct pgolens_event event)
{
    struct pgolens_bytes bytes = {0};
    const char *path = session_file(self, PGOLENS_JOURNAL_NAME);
    event.directory = self->directory;
    pgolens_event_write(&event, &bytes);
    int file = open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
    if (file < 0 || bytes.failed || write(file, bytes.data, bytes.size) != (ssize_t)bytes.size)
        give_up("cannot write", path);
    close(file);
    pgolens_bytes_free(&bytes);
}

static bool makes_code(enum pgolens_job job)
{
    return job == PGOLENS_JOB_COMPILE || job == PGOLENS_JOB_LINK;
}

static void restart_driver(struct process *self)
{
    enum pgolens_job job = pgolens_driver_job(self->words, self->directory);
    struct pgolens_bytes file = {0};
    struct pgolens_build_plan plan;
    struct pgolens_error error;
    if (job == PGOLENS_JOB_NONE || !is_gcc(self->program))
        return;
    const char *path = session_file(self, PGOLENS_PLAN_NAME), *plugin = NULL;
    if (!pgolens_load(path, &file, &error) || !pgolens_build_plan_read(&file, &self->pool, &plan))
        give_up("cannot read", path);

    setenv(PGOLENS_DRIVER_VARIABLE, probing, 1);
    if (makes_code(job) && plan.phase != PGOLENS_PHASE_PLAIN &&
        !(plugin = find_plugin(self->program, self->session, &plan, &self->pool))) {
        record(self, (struct pgolens_event){PGOLENS_EVENT_NO_PLUGIN, .path = self->program});
        give_up("there is no plugin for", self->program);
    }
    if (job == PGOLENS_JOB_LINK) {
        const char *output = pgolens_driver_output(self->words);
        record(self, (struct pgolens_event){PGOLENS_EVENT_LINK, .path = output ? output : "a.out"});
    }
    const char **words = pgolens_driver_words(self->words, job, &plan, plugin, &self->pool);
    if (words && setenv(PGOLENS_DRIVER_VARIABLE, makes_code(job) ? building : probing, 1) == 0)
        execv(self->program, (char **)words);
    give_up("cannot run", self->program);
}

static void record_unit(struct process *self)
{
    struct pgolens_compiled_unit unit;
    if (pgolens_compiler_unit(self->words, &self->pool, &unit))
        record(self, (struct pgolens_event){PGOLENS_EVENT_UNIT, NULL, unit.source, unit.stem,
                                            unit.dump, unit.optimised});
}

static void act_as(enum pgolens_tool tool, struct process *self)
{
    /* Under -flto a driver runs more drivers, and hands our flags on by itself. */
    const char *driver = getenv(PGOLENS_DRIVER_VARIABLE);
    if (tool == PGOLENS_TOOL_DRIVER && !driver)
        restart_driver(self);
    if (tool == PGOLENS_TOOL_COMPILER && driver && strcmp(driver, building) == 0)
        record_unit(self);
    if (tool == PGOLENS_TOOL_CLANG && makes_code(pgolens_driver_job(self->words, self->directory)))
        record(self, (struct pgolens_event){PGOLENS_EVENT_CLANG, .path = self->program});
    /* It would not see our flags, and so take one phase's object for another's. */
    if (tool == PGOLENS_TOOL_LAUNCHER && pgolens_tool_at(self->words[0]) == tool &&
        self->words[1] && pgolens_tool_at(self->words[1]) == PGOLENS_TOOL_DRIVER)
        execvp(self->words[1], (char **)self->words + 1);
}

/* The C library gives a constructor the arguments of main. */
__attribute__((constructor)) static void on_start(int count, const char *const *words)
{
    static struct process self;
    int saved = errno;
    self.session = getenv(PGOLENS_SESSION_VARIABLE);
    self.words = words;
    if (self.session && count > 0 && readlink("/proc/self/exe", self.program, PATH_MAX - 1) > 0) {
        enum pgolens_tool tool = pgolens_tool_at(self.program);
        /* A server that outlives its session compiles as if there had been none. */
        if (tool != PGOLENS_TOOL_OTHER && getcwd(self.directory, PATH_MAX) &&
            access(self.session, F_OK) == 0)
            act_as(tool, &self);
    }
    pgolens_pool_free(&self.pool);
    errno = saved;
}
