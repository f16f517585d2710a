#include "lib/explain/short_names.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "lib/support/pool.h"

enum { DEEPEST_KEPT = 2 };

#define ELLIPSIS "..."
#define ANONYMOUS "(anonymous namespace)"

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static bool is_letter(char byte)
{
    return isalnum((unsigned char)byte) || byte == '_' || (byte & 0x80);
}

/* The bytes at TEXT that belong together: the brackets of `operator<` open nothing. */
static size_t token_length(const char *text)
{
    size_t length = 0;
    if (starts_with(text, ANONYMOUS))
        return strlen(ANONYMOUS);
    while (is_letter(text[length]))
        length++;
    if (length == strlen("operator") && starts_with(text, "operator"))
        length += starts_with(text + length, "()") ? 2 : strspn(text + length, "<>=-");
    return length ? length : 1;
}

static int depth_change(const char *token)
{
    if (starts_with(token, ANONYMOUS))
        return 0;
    return (*token == '<' || *token == '(') - (*token == '>' || *token == ')');
}

/* Writes NAME to OUT, without what lies more than DEPTH brackets deep. */
static void elide(const char *name, int depth, char *out)
{
    int level = 0;
    for (size_t length = 0; *name; name += length) {
        int change = depth_change(name);
        length = token_length(name);
        level += change < 0 ? change : 0;
        if (level <= depth)
            out = mempcpy(out, name, length);
        if (change > 0 && level++ == depth && depth_change(name + 1) >= 0)
            out = stpcpy(out, ELLIPSIS);
    }
    *out = '\0';
}

/* A lambda's `operator()` says nothing without the function that holds the lambda. */
static const char *without_outer_scope(const char *name)
{
    const char *inner = strstr(name, "::");
    if (!inner || !strstr(inner + 2, "::") || inner[2] == '{' || starts_with(name, "operator"))
        return NULL;
    return inner + 2;
}

static const char *shorten(void **pool, const char *name, size_t width)
{
    if (strlen(name) <= width)
        return name;
    char *text = pgolens_pool_array(pool, strlen(name) + 1, sizeof ELLIPSIS);
    if (!text)
        return NULL;
    for (int depth = DEEPEST_KEPT; depth >= 0; depth--) {
        elide(name, depth, text);
        if (strlen(text) <= width)
            return text;
    }
    const char *rest = text;
    while (strlen(rest) > width && without_outer_scope(rest))
        rest = without_outer_scope(rest);
    return rest == text ? text : pgolens_pool_format(pool, ELLIPSIS "%s", rest);
}

static int by_shown_then_full(const void *left, const void *right)
{
    const struct pgolens_name *a = *(struct pgolens_name *const *)left;
    const struct pgolens_name *b = *(struct pgolens_name *const *)right;
    int order = strcmp(a->shown, b->shown);
    return order ? order : strcmp(a->full, b->full);
}

/* The start of the word in which A and B part. */
static size_t parting_place(const char *a, const char *b)
{
    size_t place = 0;
    while (a[place] && a[place] == b[place])
        place++;
    while (place > 0 && is_letter(a[place - 1]) && (is_letter(a[place]) || is_letter(b[place])))
        place--;
    return place;
}

/* A qualified name or a number, with the comma before it; or else one sign. */
static size_t word_length(const char *text)
{
    size_t length = strspn(text, ", "), start = length;
    while (is_letter(text[length]) || text[length] == ':')
        length++;
    return length + (length == start && text[length]);
}

/* NAMES look alike, and are sorted.  WORDS tell them from the rest of their like. */
static bool tell_apart(void **pool, struct pgolens_name **names, size_t count, const char *words)
{
    if (strcmp(names[0]->full, names[count - 1]->full) == 0) {
        const char *shown =
            *words ? pgolens_pool_format(pool, "%s [%s]", names[0]->shown, words) : names[0]->shown;
        for (size_t i = 0; shown && i < count; i++)
            names[i]->shown = shown;
        return shown;
    }
    size_t place = parting_place(names[0]->full, names[count - 1]->full);
    for (size_t first = 0, end = 0; first < count; first = end) {
        const char *word = names[first]->full + place;
        size_t length = word_length(word), lead = strspn(word, ", ");
        while (end < count && word_length(names[end]->full + place) == length &&
               strncmp(names[end]->full + place, word, length) == 0)
            end++;
        /* The name whose list ends here is told by having no word. */
        const char *more = lead == length || depth_change(word + lead) < 0
                               ? words
                               : pgolens_pool_format(pool, "%s%s%.*s", words, *words ? " " : "",
                                                     (int)(length - lead), word + lead);
        if (!more || !tell_apart(pool, names + first, end - first, more))
            return false;
    }
    return true;
}

/* Other words can spell the same, as ", a" and "a" do. */
static bool number_the_rest(void **pool, struct pgolens_name **names, size_t count)
{
    const char *shown = "";
    qsort((void *)names, count, sizeof(struct pgolens_name *), by_shown_then_full);
    for (size_t i = 0, number = 1; i < count; i++) {
        if (i == 0 || strcmp(names[i]->shown, shown) != 0)
            number = 1;
        else
            number += strcmp(names[i]->full, names[i - 1]->full) != 0;
        shown = names[i]->shown;
        if (number > 1)
            names[i]->shown = pgolens_pool_format(pool, "%s #%zu", shown, number);
        if (!names[i]->shown)
            return false;
    }
    return true;
}

bool pgolens_shorten_names(void **pool, struct pgolens_name *names, size_t count, size_t width)
{
    struct pgolens_name **sorted = pgolens_pool_array(pool, count, sizeof(struct pgolens_name *));
    if (!sorted)
        return false;
    for (size_t i = 0; i < count; i++) {
        sorted[i] = &names[i];
        names[i].shown = shorten(pool, names[i].shown, width);
        if (!names[i].shown)
            return false;
    }
    qsort((void *)sorted, count, sizeof(struct pgolens_name *), by_shown_then_full);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && strcmp(sorted[end]->shown, sorted[first]->shown) == 0)
            end++;
        if (!tell_apart(pool, sorted + first, end - first, ""))
            return false;
    }
    return number_the_rest(pool, sorted, count);
}
