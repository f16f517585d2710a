#include "cli/drive/build_faults.h"

#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/check/verdict.h"
#include "cli/common/memory.h"
#include "cli/common/messages.h"
#include "cli/drive/session.h"
#include "cli/drive/wording.h"
#include "lib/support/tree.h"

static const char *first_path(const struct pgolens_journal *journal, enum pgolens_event_kind kind)
{
    for (size_t i = 0; i < journal->count; i++)
        if (journal->events[i].kind == kind)
            return journal->events[i].path;
    return NULL;
}

/* The Makefile wants the C driver, from which g++ and gfortran differ only in that word. */
static const char *gcc_beside(const char *driver)
{
    static const char *const others[] = {"g++", "c++", "gfortran"};
    for (size_t i = 0; i < sizeof others / sizeof *others; i++) {
        const char *word = strstr(basename(driver), others[i]);
        if (word)
            return keep_format("%.*sgcc%s", (int)(word - driver), driver, word + strlen(others[i]));
    }
    return driver;
}

bool explain_wrong_compiler(const struct pgolens_journal *journal)
{
    const char *lacking = first_path(journal, PGOLENS_EVENT_NO_PLUGIN);
    if (lacking) {
        complain("no plugin fits %s.  In the sources of pgolens, build and install one with: make "
                 "install TARGET_GCC=%s BUILD=build-other.  If it lies elsewhere, set "
                 "PGOLENS_PLUGIN to its path",
                 lacking, shell_word(gcc_beside(lacking)));
        return true;
    }
    if (journal->counts[PGOLENS_EVENT_CLANG] <= journal->counts[PGOLENS_EVENT_UNIT])
        return false;
    complain(
        "the build used Clang (%s), and pgolens works only with GCC.  Configure it afresh with "
        "CC=gcc CXX=g++",
        first_path(journal, PGOLENS_EVENT_CLANG));
    return true;
}

bool explain_nothing_compiled(const struct pgolens_journal *journal)
{
    if (journal->counts[PGOLENS_EVENT_UNIT] > 0)
        return false;
    complain("GCC compiled nothing.  If the tree was up to date, have the command compile it all "
             "again, as 'make clean && make', 'make -B' and 'cmake --build DIR --clean-first' do.  "
             "A compiler is not reached in a container, or without our LD_PRELOAD and "
             "PGOLENS_SESSION in its environment");
    return true;
}

bool is_instrumented_file(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return false;
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return false;
    size_t size = (size_t)status.st_size;
    void *contents = mmap(NULL, size, PROT_READ, MAP_PRIVATE, file, 0);
    close(file);
    if (contents == MAP_FAILED)
        return false;
    bool instrumented = pgolens_is_instrumented(contents, size);
    munmap(contents, size);
    return instrumented;
}

struct pgolens_folders folders_of_build(const struct pgolens_journal *journal)
{
    struct pgolens_folders folders;
    must(pgolens_build_folders(journal, session_directory(), &kept_pool, &folders) ? &folders
                                                                                   : NULL);
    return folders;
}

static bool is_any_name(const char *name)
{
    return *name;
}

bool explain_leftovers(const struct pgolens_journal *journal)
{
    static const struct pgolens_walk everything = {.wanted = is_any_name};
    struct pgolens_folders folders = folders_of_build(journal);
    struct pgolens_tree tree;
    struct pgolens_error error;
    const char **left = NULL;
    size_t count = 0;
    for (size_t i = 0; i < folders.count; i++) {
        if (!pgolens_tree_list(folders.paths[i], &everything, &tree, &error))
            continue;
        for (size_t j = 0; j < tree.file_count; j++)
            if (is_instrumented_file(tree.files[j].path))
                *(const char **)KEEP_APPEND(left, count) = keep_format("%s", tree.files[j].path);
        pgolens_tree_free(&tree);
    }
    if (count > 0)
        complain("%s from training %s still instrumented: %s.  Have the command remove or rebuild "
                 "all that training built, as 'make distclean' may where 'make clean' does not, or "
                 "build in a fresh folder",
                 counted(count, "file"), count == 1 ? "is" : "are", some_paths(left, count));
    return count > 0;
}

void warn_of_unhelped_units(const struct pgolens_journal *journal)
{
    size_t unoptimised = 0;
    for (size_t i = 0; i < journal->count; i++)
        unoptimised +=
            journal->events[i].kind == PGOLENS_EVENT_UNIT && !journal->events[i].optimised;
    if (2 * unoptimised > journal->counts[PGOLENS_EVENT_UNIT])
        complain("warning: %s had no -O flag, and a profile helps only an optimised build.  Give "
                 "both builds -O2, or a build type such as Release",
                 counted(unoptimised, "unit"));
    if (journal->counts[PGOLENS_EVENT_CLANG] > 0)
        complain("warning: Clang ran %s, and what it compiled has no profile",
                 counted(journal->counts[PGOLENS_EVENT_CLANG], "time"));
}
