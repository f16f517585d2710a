#include "cli/drive/wording.h"

#include <string.h>

#include "cli/common/memory.h"
#include "cli/common/text.h"
#include "cli/drive/session.h"

enum { MOST_PATHS = 3 };

const char *near_path(const char *path)
{
    const char *here = session_directory();
    if (strcmp(path, here) == 0)
        return ".";
    return harmless(here[1] && pgolens_lies_in(path, here) ? path + strlen(here) + 1 : path);
}

const char *some_paths(const char *const *paths, size_t count)
{
    const char *text = "";
    for (size_t i = 0; i < count && i < MOST_PATHS; i++)
        text = keep_format("%s%s%s", text, i ? ", " : "", near_path(paths[i]));
    return count > MOST_PATHS ? keep_format("%s and %s more", text, count_text(count - MOST_PATHS))
                              : text;
}

const char *shell_word(const char *word)
{
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_+-=.,/:@%";
    const char *text = "'";
    if (*word && !word[strspn(word, plain)])
        return word;
    for (const char *quote = NULL; (quote = strchr(word, '\'')); word = quote + 1)
        text = keep_format("%s%.*s'\\''", text, (int)(quote - word), word);
    return harmless(keep_format("%s%s'", text, word));
}
