/* pgolens report: the guesses and the decisions as one HTML file. */
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "cli/common/command.h"
#include "lib/support/whole_file.h"
#include "cli/common/memory.h"
#include "cli/common/messages.h"
#include "cli/report/data.h"
#include "cli/report/page.h"
#include "cli/common/text.h"

enum { KEY_OUTPUT = 'o', KEY_NO_SOURCE = FIRST_OWN_KEY };

#define DEFAULT_OUTPUT "pgolens-report.html"

static const char *output = DEFAULT_OUTPUT;
static bool with_source = true;

static const char *take_option(int key, const char *value)
{
    if (key == KEY_OUTPUT)
        output = value;
    else
        with_source = false;
    return *output ? NULL : "a file name";
}

static bool write_page(const struct pgolens_bytes *page)
{
    struct pgolens_error error;
    struct stat status;
    if (!strcmp(output, "-"))
        return fwrite(page->data, 1, page->size, stdout) == page->size;
    if (!pgolens_store_output(output, page, &error)) {
        complain("cannot write %s: %s", output, error.message);
        return false;
    }
    /* The name must not follow the page into /dev/stdout. */
    if (lstat(output, &status) == 0 && S_ISREG(status.st_mode))
        puts(harmless(output));
    return true;
}

static int run(const struct options *options)
{
    struct dump_tree tree;
    if (!load_dumps(options->arguments[0], DUMPS_OR_STOCK, &tree))
        return EXIT_BAD_INPUT;
    json_t *data = report_data(options->arguments[0], &tree, with_source);
    if (!data)
        return EXIT_BAD_INPUT;
    struct pgolens_bytes page = {0};
    report_page(data, &page);
    json_decref(data);
    must(page.failed ? NULL : page.data);
    bool written = write_page(&page);
    pgolens_bytes_free(&page);
    return written ? EXIT_FINE : EXIT_BAD_INPUT;
}

static struct command report = {
    .name = "report",
    .rank = RANK_REPORT,
    .purpose = "all of it, as one HTML file",
    .arguments = "DIR",
    .description = "Writes one HTML file that works offline, from the dumps under DIR: wrong "
                   "guesses, decisions, the percentile curve, loop nests and annotated source.",
    .example = "  pgolens report -o report.html build",
    .min_arguments = 1,
    .max_arguments = 1,
    .own_options =
        (const struct argp_option[]){
            {"output", KEY_OUTPUT, "FILE", 0,
             "Write FILE, or stdout for - (default: " DEFAULT_OUTPUT ")", 0},
            {"no-source", KEY_NO_SOURCE, NULL, 0, "Leave the text of source files out", 0},
            {0}},
    .take_option = take_option,
    .run = run,
};
COMMAND(report)
