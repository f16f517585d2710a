#include "cli/common/text.h"

#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <wchar.h>

#include "cli/common/memory.h"

enum { LAST_CHARACTER = 0x10ffff };

/* The bytes of the character at TEXT; 0 if there is none. */
static size_t decode(const char *text, wchar_t *character)
{
    mbstate_t state = {0};
    size_t length = mbrtowc(character, text, strnlen(text, 4), &state);
    return length <= 4 && *character <= LAST_CHARACTER ? length : 0;
}

static bool is_control(wchar_t character)
{
    bool reorders = (character >= 0x202a && character <= 0x202e) ||
                    (character >= 0x2066 && character <= 0x2069);
    return character < ' ' || (character >= 0x7f && character < 0xa0) || reorders;
}

static const char *escaped(const char *text, bool controls_too)
{
    const char *next = text;
    while (*next >= ' ' && *next <= '~')
        next++;
    if (!*next)
        return text;
    char *result = keep_array(strlen(text) + 1, sizeof "\\xNN"), *out = result;
    while (*text) {
        wchar_t character = 0;
        size_t length = decode(text, &character);
        if (length == 0 || (controls_too && is_control(character))) {
            out += snprintf(out, sizeof "\\xNN", "\\x%02x", (unsigned char)*text++);
        } else {
            out = mempcpy(out, text, length);
            text += length;
        }
    }
    return result;
}

const char *valid_utf8(const char *text)
{
    return escaped(text, false);
}

const char *harmless(const char *text)
{
    return escaped(text, true);
}

size_t text_width(const char *text)
{
    size_t width = 0;
    while (*text) {
        wchar_t character = 0;
        size_t length = decode(text, &character);
        int columns = length ? wcwidth(character) : 1;
        width += columns < 0 ? 1 : (size_t)columns;
        text += length ? length : 1;
    }
    return width;
}

const char *count_text(uint64_t count)
{
    char digits[24];
    int length = snprintf(digits, sizeof digits, "%" PRIu64, count);
    char *text = keep_array(2, (size_t)length), *out = text;
    for (int i = 0; i < length; i++) {
        if (i > 0 && (length - i) % 3 == 0)
            *out++ = ',';
        *out++ = digits[i];
    }
    return text;
}

const char *share_text(double share)
{
    if (share <= 0 || share >= 1)
        return share <= 0 ? "0%" : "100%";
    if (share < 0.001 || share > 0.999)
        return share < 0.001 ? "<0.1%" : ">99.9%";
    return keep_format("%.1f%%", share * 100);
}
