#include "lib/check/path_advice.h"

#include <string.h>

#include "lib/support/hash.h"
#include "lib/support/pool.h"
#include "lib/support/tree.h"

static const char *after_last(const char *text, const char *separators)
{
    const char *start = text + strlen(text);
    while (start > text && !strchr(separators, start[-1]))
        start--;
    return start;
}

uint32_t pgolens_profile_stem(const char *path)
{
    const char *stem = after_last(path, "/#-");
    return (uint32_t)pgolens_hash(0, stem, strcspn(stem, "."));
}

static char unmangled(char character)
{
    return (char)(character == '#' ? '/' : character);
}

size_t pgolens_path_likeness(const char *a, const char *b)
{
    size_t a_length = strlen(a), b_length = strlen(b), same = 0;
    while (same < a_length && same < b_length &&
           unmangled(a[a_length - same - 1]) == unmangled(b[b_length - same - 1]))
        same++;
    return same;
}

/* The object's path as GCC puts it into one name; it may be that already. */
static char *mangled(void **pool, const char *path)
{
    const char *name = after_last(path, "/");
    char *text = pgolens_pool_string(pool, strchr(name, '#') ? name : path), *out = text;
    for (const char *in = text; text && *in; in++) {
        bool up = strncmp(in, "/../", 4) == 0;
        *out++ = (char)(*in == '/' ? '#' : *in);
        if (up) {
            *out++ = '^';
            in += 2;
        }
    }
    if (text)
        *out = '\0';
    return text;
}

const char *pgolens_path_flags(void **pool, const char *wanted, const char *actual)
{
    const char *name = after_last(actual, "/");
    int folder_length = (int)(name - actual) - 1;
    char *whole = mangled(pool, wanted);
    if (!whole)
        return NULL;
    if (strcmp(whole, name) == 0)
        return pgolens_pool_format(pool, "-fprofile-use=%.*s", folder_length, actual);
    if (pgolens_has_suffix(actual, wanted))
        return pgolens_pool_format(pool, "-fprofile-use=%.*s",
                                   (int)(strlen(actual) - strlen(wanted)), actual);
    size_t prefix_length = strlen(whole) - strlen(name) - 1;
    if (!pgolens_has_suffix(whole, name) || whole[0] != '#' || whole[prefix_length] != '#')
        return "";
    for (size_t i = 0; i < prefix_length; i++)
        whole[i] = unmangled(whole[i]);
    return pgolens_pool_format(pool, "-fprofile-use=%.*s -fprofile-prefix-path=%.*s", folder_length,
                               actual, (int)prefix_length, whole);
}

/* A build that compiles and links in one step puts the program's name before the unit's. */
static const char *renaming_advice(void **pool, const char *directory, const char *wanted,
                                   const char *actual)
{
    const char *name = after_last(actual, "/"), *wanted_name = after_last(wanted, "/");
    size_t shared = pgolens_path_likeness(name, wanted_name), inside = strlen(directory);
    const char *unit = name + strlen(name) - shared;
    if (unit > name && unit[-1] != '-')
        unit = strchr(unit, '-') ? strchr(unit, '-') + 1 : NULL;
    if (!unit)
        return "give the object the name that it had in training";
    if (strncmp(actual, directory, inside) == 0 && actual[inside] == '/')
        actual += inside + 1;
    return pgolens_pool_format(
        pool, "give the output (-o) the name that it had in training, or add -dumpdir '%.*s'",
        (int)(unit - actual), actual);
}

const char *pgolens_path_advice(void **pool, const char *directory, const char *wanted,
                                const char *actual, bool by_flags)
{
    const char *name = after_last(actual, "/");
    size_t folder_length = (size_t)(after_last(wanted, "/") - wanted);
    bool below = strncmp(wanted, actual, folder_length) == 0;
    if (below && strncmp(actual + folder_length, ".libs/", strlen(".libs/")) == 0)
        return "libtool compiles twice, and training ran only the shared library's copy: "
               "configure with --disable-static";
    const char *flags = by_flags ? pgolens_path_flags(pool, wanted, actual) : "";
    if (!flags || *flags)
        return flags ? pgolens_pool_format(pool, "compile with %s", flags) : NULL;
    if (by_flags && strchr(name, '#'))
        return pgolens_pool_format(
            pool,
            "it was trained in another directory or under another name: give both builds the same "
            "-o, and -fprofile-prefix-path with their own directory (here "
            "-fprofile-prefix-path=%s -fprofile-use=%.*s)",
            directory, (int)(name - actual) - 1, actual);
    if (below && name == actual + folder_length && !strchr(name, '#'))
        return renaming_advice(pool, directory, wanted, actual);
    return pgolens_pool_format(
        pool,
        "copy it to %s, or make one file of the profiles with `pgolens pack`, "
        "which -fplugin-arg-pgolens-profile=FILE reads from any folder",
        wanted);
}
