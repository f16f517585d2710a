#include "lib/profiles/compile.h"

#include <string.h>

#include "lib/support/hash.h"
#include "lib/support/whole_file.h"

/* Seconds since 1970 have more digits than this. */
enum { LONGEST_MACRO_VALUE = 7 };

static bool starts_with_any(const char *text, const char *const *starts)
{
    for (; *starts; starts++)
        if (strncmp(text, *starts, strlen(*starts)) == 0)
            return true;
    return false;
}

static bool can_change_code(const char *option)
{
    static const char *const families[] = {"-O", "-f", "-m", "-std=", "-ansi", "--param", NULL};
    /* These follow "-f" or "-fno-". */
    static const char *const incidental[] = {
        "branch-prob", "callgraph-info", "compare-debug", "debug-",       "deps-",
        "diagnostics", "directives",     "dump-",         "fat-lto",      "file-prefix",
        "lto",         "macro-prefix",   "max-errors",    "mem-report",   "message-length",
        "opt-info",    "pch-",           "plugin",        "preprocessed", "profile",
        "random-seed", "record-gcc",     "save-optim",    "stack-usage",  "test-coverage",
        "time-report", "use-l",          "var-tracking",  "verbose-asm",  "working-dir",
        NULL};
    /* -march=native comes with a hundred -mno- flags. */
    static const char *const others[] = {"-mno-", "--param=ggc-", "--param ggc-", NULL};
    if (!starts_with_any(option, families) || starts_with_any(option, others) ||
        strchr(option, '/'))
        return false;
    return option[1] != 'f' ||
           !starts_with_any(option + (strncmp(option, "-fno-", 5) ? 2 : 5), incidental);
}

static void add_macro(struct pgolens_bytes *flags, const char *option)
{
    const char *name = option + 2 + strspn(option + 2, " ");
    size_t length = strcspn(name, "= ");
    const char *value = name + length + (name[length] != '\0');
    bool plain = strlen(value) <= LONGEST_MACRO_VALUE && !strpbrk(value, "/:\"\\ \t\n");
    pgolens_bytes_add(flags, option, 2);
    pgolens_bytes_add(flags, name, plain ? strlen(name) : length);
    if (!plain)
        pgolens_bytes_add(flags, "=...", 4);
}

void pgolens_note_flag(struct pgolens_bytes *flags, const char *option)
{
    bool is_macro = !strncmp(option, "-D", 2) || !strncmp(option, "-U", 2);
    if (!is_macro && !can_change_code(option))
        return;
    if (flags->size > 0)
        pgolens_bytes_add(flags, " ", 1);
    if (is_macro)
        add_macro(flags, option);
    else
        for (const char *at = option; *at; at++)
            pgolens_bytes_add(flags, *at == ' ' ? "=" : at, 1);
}

uint64_t pgolens_source_hash(const char *path)
{
    struct pgolens_bytes source;
    struct pgolens_error ignored;
    if (!pgolens_load(path, &source, &ignored))
        return 0;
    char *text = source.data;
    size_t size = 0;
    for (size_t i = 0; i < source.size; i++)
        if (text[i] != '\r')
            text[size++] = text[i];
    uint64_t hash = pgolens_hash(0, text, size);
    pgolens_bytes_free(&source);
    return hash ? hash : 1;
}

uint32_t pgolens_output_depth(const char *name)
{
    uint32_t depth = 1;
    if (*name == '/')
        return 0;
    for (const char *slash = strchr(name, '/'); slash; slash = strchr(name, '/')) {
        if (!strncmp(name, "../", 3))
            return 0;
        depth += slash > name && strncmp(name, "./", 2) != 0;
        name = slash + 1;
    }
    return depth;
}
