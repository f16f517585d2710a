#include "cli/report/page.h"

#include <string.h>

/* Defines NAME as a string that holds the FILES, given by INCLUDE, one after the other. */
#define EMBED(name, files)                                                                         \
    __asm__(".pushsection .rodata\n.globl " #name "\n.hidden " #name "\n" #name ":\n" files        \
            ".byte 0\n.popsection")
#define INCLUDE(file) ".incbin \"cli/report/page/" file "\"\n"

extern const char page_frame[], page_style[], page_script[];
EMBED(page_frame, INCLUDE("page.html"));
EMBED(page_style, INCLUDE("page.css"));
/* clang-format off */
EMBED(page_script,
      INCLUDE("elements.js")
      INCLUDE("sites.js")
      INCLUDE("terms.js")
      INCLUDE("table.js")
      INCLUDE("chart.js")
      INCLUDE("plots.js")
      INCLUDE("listing.js")
      INCLUDE("explorer.js")
      INCLUDE("guesses.js")
      INCLUDE("decisions.js")
      INCLUDE("contexts.js")
      INCLUDE("profile.js")
      INCLUDE("findings.js")
      INCLUDE("navigation.js")
      INCLUDE("theme.js")
      INCLUDE("main.js"));
/* clang-format on */

/* Appends FRAME up to MARK, and returns what follows that. */
static const char *add_up_to(struct pgolens_bytes *page, const char *frame, const char *mark)
{
    const char *found = strstr(frame, mark);
    pgolens_bytes_add(page, frame, (size_t)(found - frame));
    return found + strlen(mark);
}

/* In JSON, `<` occurs only in strings.  Without it, nothing can end the script element. */
static int add_json(const char *text, size_t size, void *page)
{
    static const char escape[] = "\\u003c";
    for (const char *end = text + size; text < end;) {
        const char *angle = memchr(text, '<', (size_t)(end - text));
        pgolens_bytes_add(page, text, (size_t)((angle ? angle : end) - text));
        if (!angle)
            break;
        pgolens_bytes_add(page, escape, strlen(escape));
        text = angle + 1;
    }
    return 0;
}

void report_page(const json_t *data, struct pgolens_bytes *page)
{
    enum { DIGITS = 7 }; /* of 99.9999, and one more */
    const char *frame = add_up_to(page, page_frame, "@STYLE@");
    pgolens_bytes_add(page, page_style, strlen(page_style));
    frame = add_up_to(page, frame, "@DATA@");
    if (json_dump_callback(data, add_json, page, JSON_COMPACT | JSON_REAL_PRECISION(DIGITS)) != 0)
        page->failed = true;
    frame = add_up_to(page, frame, "@SCRIPT@");
    pgolens_bytes_add(page, page_script, strlen(page_script));
    pgolens_bytes_add(page, frame, strlen(frame));
}
