#include "lib/drive/command_line.h"

#include <ar.h>
#include <elf.h>
#include <fnmatch.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "lib/dump/dump.h"
#include "lib/profiles/probe_programs.h"
#include "lib/support/pool_append.h"
#include "lib/support/tree.h"

#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

/* With the first flag GCC writes the other two into the object, from where they reach programs and
   survive `strip`.  That is how an instrumented file is told later. */
static const char *const training_flags[] = {"-frecord-gcc-switches", "-fprofile-generate",
                                             "-fprofile-update=prefer-atomic", NULL};
/* A thread that is still running at exit leaves counts that do not add up. */
static const char *const use_flags[] = {"-fprofile-use", "-fprofile-correction", NULL};

static bool matches(const char *word, const char *const *patterns)
{
    for (; *patterns; patterns++)
        if (fnmatch(*patterns, word, 0) == 0)
            return true;
    return false;
}

/* The word after the option at AT and its value. */
static const char *const *next(const char *const *at)
{
    static const char *const with_value[] = {"-[oxDUILlBTuez]",
                                             "-M[FTQ]",
                                             "-X*[a-z]",
                                             "-include",
                                             "-imacros",
                                             "-isystem",
                                             "-iquote",
                                             "-idirafter",
                                             "-isysroot",
                                             "-iprefix",
                                             "-imultiarch",
                                             "-imultilib",
                                             "-dumpbase",
                                             "-dumpbase-ext",
                                             "-dumpdir",
                                             "--param",
                                             "--sysroot",
                                             "-target",
                                             "-fintrinsic-modules-path",
                                             NULL};
    return at + (at[1] && matches(*at, with_value) ? 2 : 1);
}

static bool has(const char *const *words, const char *const *patterns)
{
    for (const char *const *at = words + 1; *at; at = next(at))
        if (matches(*at, patterns))
            return true;
    return false;
}

static const char *value_of(const char *const *words, const char *option, const char *otherwise)
{
    for (const char *const *at = words + 1; *at; at = next(at))
        if (strcmp(*at, option) == 0 && at[1])
            otherwise = at[1];
    return otherwise;
}

const char *pgolens_driver_output(const char *const *words)
{
    const char *output = NULL;
    for (const char *const *at = words + 1; *at; at = next(at))
        if (strncmp(*at, "-o", 2) == 0)
            output = (*at)[2] ? *at + 2 : at[1];
    return output;
}

static bool is_probe_file(const char *directory, const char *file)
{
    char path[2 * PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", *file == '/' ? "" : directory, file);
    return matches(file, LIST("-", "/dev/null")) || pgolens_is_probe_program(path);
}

static bool is_probe(const char *const *words, const char *directory)
{
    const char *output = pgolens_driver_output(words);
    for (const char *const *at = words + 1; *at; at = next(at))
        if ((**at != '-' || !(*at)[1]) && is_probe_file(directory, *at))
            return true;
    return output && is_probe_file(directory, output);
}

enum pgolens_job pgolens_driver_job(const char *const *words, const char *directory)
{
    if (!has(words, LIST("[!-]*", "-")) ||
        has(words, LIST("-E", "-M", "-MM", "-fsyntax-only", "-###", "--version", "--help*",
                        "-print-*", "--print-*", "-cc1*")))
        return PGOLENS_JOB_NONE;
    bool links = !has(words, LIST("-c", "-S"));
    /* CMake and libtool note the libraries that -v shows, for all later links. */
    if (is_probe(words, directory))
        return links && !has(words, LIST("-v")) ? PGOLENS_JOB_PROBE_LINK : PGOLENS_JOB_NONE;
    return links ? PGOLENS_JOB_LINK : PGOLENS_JOB_COMPILE;
}

struct word_list {
    void **pool;
    size_t count;
    const char **words;
    bool failed;
};

static void add(struct word_list *list, const char *word)
{
    list->failed |= !word || !PGOLENS_PUSH(list->pool, list->words, list->count, word);
}

static void add_phase_flags(struct word_list *list, const struct pgolens_build_plan *plan,
                            const char *plugin)
{
    add(list, pgolens_pool_format(list->pool, "-fplugin=%s", plugin));
    for (size_t i = 0; i < plan->argument_count; i++)
        add(list, pgolens_pool_format(list->pool, "-fplugin-arg-pgolens-%s", plan->arguments[i]));
    for (const char *const *flag = plan->phase == PGOLENS_PHASE_TRAIN ? training_flags : use_flags;
         *flag; flag++)
        add(list, *flag);
}

static bool is_overruled(const char *word, enum pgolens_phase phase)
{
    return matches(word, LIST("-fprofile-generate*", "-fprofile-use*", "-fprofile-dir=*",
                              "-fplugin=pgolens", "-fplugin=*/pgolens.so", "-fplugin=pgolens.so",
                              "-fplugin-arg-pgolens-profile=*", "-fplugin-arg-pgolens-summary*",
                              "-fplugin-arg-pgolens-root=*")) ||
           (phase == PGOLENS_PHASE_PLAIN && matches(word, LIST("-fplugin-arg-pgolens-*")));
}

const char **pgolens_driver_words(const char *const *words, enum pgolens_job job,
                                  const struct pgolens_build_plan *plan, const char *plugin,
                                  void **pool)
{
    struct word_list list = {.pool = pool};
    bool builds = job == PGOLENS_JOB_COMPILE || job == PGOLENS_JOB_LINK;
    /* GCC would put a copy of libgcov into each partial link, and those clash in the last. */
    bool partial =
        plan->phase == PGOLENS_PHASE_TRAIN && job == PGOLENS_JOB_LINK && has(words, LIST("-r"));
    add(&list, words[0]);
    if (builds && !partial && plan->phase != PGOLENS_PHASE_PLAIN)
        add_phase_flags(&list, plan, plugin);
    for (const char *const *at = words + 1; *at; at = next(at))
        if (!builds || !is_overruled(*at, plan->phase))
            for (const char *const *word = at; word < next(at); word++)
                add(&list, *word);
    if (job == PGOLENS_JOB_PROBE_LINK && plan->phase == PGOLENS_PHASE_TRAIN)
        add(&list, "-lgcov");
    return !list.failed && PGOLENS_APPEND(pool, list.words, list.count) ? list.words : NULL;
}

static bool starts_with(const void *file, size_t size, const char *magic)
{
    return size >= strlen(magic) && memcmp(file, magic, strlen(magic)) == 0;
}

bool pgolens_is_instrumented(const void *file, size_t size)
{
    /* The second is how an object for -flto has its options. */
    static const char *const separators[] = {" ", "' '"};
    if (!starts_with(file, size, ELFMAG) && !starts_with(file, size, ARMAG))
        return false;
    for (size_t i = 0; i < sizeof separators / sizeof *separators; i++) {
        char mark[80];
        /* Put together here, or the compiler might, and pgolens would have the mark itself. */
        const char *volatile separator = separators[i];
        snprintf(mark, sizeof mark, "%s%s%s", training_flags[1], separator, training_flags[2]);
        if (memmem(file, size, mark, strlen(mark)))
            return true;
    }
    return false;
}

/* To the compiler proper these take the name of the rule's file. */
static const char *const *next_of_compiler(const char *const *at)
{
    return at[1] && matches(*at, LIST("-MD", "-MMD")) ? at + 2 : next(at);
}

bool pgolens_compiler_unit(const char *const *words, void **pool,
                           struct pgolens_compiled_unit *unit)
{
    const char *base = value_of(words, "-dumpbase", NULL);
    const char *extension = value_of(words, "-dumpbase-ext", "");
    *unit = (struct pgolens_compiled_unit){0};
    for (const char *const *at = words + 1; *at; at = next_of_compiler(at))
        if (**at != '-' && !unit->source)
            unit->source = *at;
        else if (strncmp(*at, "-O", 2) == 0)
            unit->optimised = strcmp(*at, "-O0") != 0;
    if (!base || !unit->source || has(words, LIST("-E", "--output-pch*", "-fcompare-debug-second")))
        return false;
    const char *folder = *base == '/' ? "" : value_of(words, "-dumpdir", "");
    size_t length = strlen(base) - (pgolens_has_suffix(base, extension) ? strlen(extension) : 0);
    unit->stem = pgolens_pool_format(pool, "%s%.*s", folder, (int)length, base);
    unit->dump = pgolens_pool_format(pool, "%s%s" PGOLENS_DUMP_SUFFIX, folder, base);
    return unit->stem && unit->dump;
}
