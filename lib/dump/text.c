#include "lib/dump/text.h"

#include <stdlib.h>
#include <string.h>

#include "lib/support/hash.h"

const char *const pgolens_stage_words[PGOLENS_STAGES] = {
    [PGOLENS_STAGE_COMPILE] = "whole compile",
    [PGOLENS_STAGE_LTO_COMPILE] = "compile with -flto",
    [PGOLENS_STAGE_LTO_LINK] = "link with -flto",
};

const char *const pgolens_profile_state_words[PGOLENS_PROFILE_STATES] = {
    [PGOLENS_PROFILE_RAN] = "ran in training",
    [PGOLENS_PROFILE_NEVER_RAN] = "never ran in training",
    [PGOLENS_PROFILE_MISMATCHED] = "did not match its profile: it has changed since training",
    [PGOLENS_PROFILE_MISSING] = "is missing from the profile",
};

static bool is_blank(char c)
{
    return c == ' ' || c == '\t' || c == '\r';
}

static void skip_blanks(struct pgolens_scan *line)
{
    while (line->next < line->end && is_blank(*line->next))
        line->next++;
}

struct pgolens_scan pgolens_scan_text(const char *text, size_t size)
{
    struct pgolens_scan scan = {text, text + size, false};
    pgolens_scan_accept(&scan, "\xef\xbb\xbf");
    return scan;
}

bool pgolens_scan_line(struct pgolens_scan *text, struct pgolens_scan *line)
{
    if (text->next == text->end)
        return false;
    const char *newline = memchr(text->next, '\n', (size_t)(text->end - text->next));
    *line = (struct pgolens_scan){text->next, newline ? newline : text->end, false};
    text->next = newline ? newline + 1 : text->end;
    skip_blanks(line);
    while (line->end > line->next && is_blank(line->end[-1]))
        line->end--;
    return true;
}

bool pgolens_scan_accept(struct pgolens_scan *line, const char *words)
{
    struct pgolens_scan rest = *line;
    skip_blanks(&rest);
    for (; *words; words++, rest.next++)
        if (rest.next == rest.end || *rest.next != *words)
            return false;
    *line = rest;
    return true;
}

void pgolens_scan_expect(struct pgolens_scan *line, const char *words)
{
    if (!pgolens_scan_accept(line, words))
        line->failed = true;
}

static unsigned digit_value(char c)
{
    if (c >= '0' && c <= '9')
        return (unsigned)(c - '0');
    return c >= 'a' && c <= 'f' ? (unsigned)(c - 'a' + 10) : 16;
}

uint64_t pgolens_scan_unsigned(struct pgolens_scan *line, unsigned base)
{
    skip_blanks(line);
    const char *start = line->next;
    uint64_t value = 0;
    for (; line->next < line->end && digit_value(*line->next) < base; line->next++)
        if (__builtin_mul_overflow(value, base, &value) ||
            __builtin_add_overflow(value, digit_value(*line->next), &value))
            line->failed = true;
    line->failed |= line->next == start;
    return value;
}

uint32_t pgolens_scan_index(struct pgolens_scan *line)
{
    uint64_t value = pgolens_scan_unsigned(line, 10);
    line->failed |= value > UINT32_MAX;
    return (uint32_t)value;
}

int64_t pgolens_scan_signed(struct pgolens_scan *line)
{
    bool negative = pgolens_scan_accept(line, "-");
    uint64_t value = pgolens_scan_unsigned(line, 10);
    line->failed |= value > (uint64_t)INT64_MAX + negative;
    return (int64_t)(negative ? -value : value);
}

double pgolens_scan_real(struct pgolens_scan *line)
{
    /* strtod needs a terminator.  %f of the largest double has 309 digits before its point. */
    char word[330], *stop = NULL;
    size_t length = 0;
    skip_blanks(line);
    while (length < sizeof word - 1 && line->next + length < line->end &&
           !is_blank(line->next[length])) {
        word[length] = line->next[length];
        length++;
    }
    word[length] = '\0';
    double value = strtod(word, &stop);
    line->failed |= stop == word;
    line->next += stop - word;
    return value;
}

static void skip_cumulative_share(struct pgolens_scan *line)
{
    if (!pgolens_scan_accept(line, "cumulative:"))
        pgolens_scan_expect(line, "cummulative:"); /* GCC 12 */
    pgolens_scan_real(line);
    pgolens_scan_expect(line, "%");
}

void pgolens_scan_row(struct pgolens_scan *line, struct pgolens_dump_block *block)
{
    block->index = pgolens_scan_index(line);
    pgolens_scan_expect(line, "guessed freq:");
    block->guessed = pgolens_scan_real(line);
    skip_cumulative_share(line);
    pgolens_scan_expect(line, "feedback freq:");
    block->feedback = pgolens_scan_real(line);
    skip_cumulative_share(line);
    pgolens_scan_expect(line, "cnt:");
}

uint64_t pgolens_checksum_line(uint64_t checksum, const struct pgolens_scan *line)
{
    size_t length = (size_t)(line->end - line->next);
    return length ? pgolens_hash(checksum, line->next, length) : checksum;
}

locale_t pgolens_enter_c_locale(void)
{
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    return plain ? uselocale(plain) : plain;
}

void pgolens_leave_c_locale(locale_t previous)
{
    freelocale(uselocale(previous));
}
