/* The source files that the report refers to, each once, with its text where that can be had. */
#ifndef PGOLENS_CLI_REPORT_SOURCES_H
#define PGOLENS_CLI_REPORT_SOURCES_H

#include "cli/common/dump_tree.h"
#include "cli/common/json.h"

struct report_sources {
    const struct dump_tree *tree;
    bool with_text;
    json_t *files;   /* [{name, text}], or a `note` on why the text is missing or doubtful */
    json_t *numbers; /* from resolved path to position in FILES */
    size_t text_size;
    const char *last_file; /* most places repeat the file of the one before */
    const struct pgolens_dump *last_dump;
    size_t last_number;
};

struct report_sources report_sources_new(const struct dump_tree *tree, bool with_text);

/* The position in FILES of FILE, which DUMP names.  Ask for the most important files first: the
   room for text is limited. */
size_t report_source_number(struct report_sources *sources, const struct pgolens_dump *dump,
                            const char *file);

/* Gives JSON, which has a `line` of FILE, the numbers of its `source` and its `dump`, in place of
   any `file` and `function`.  Returns JSON. */
json_t *report_located(struct report_sources *sources, json_t *json,
                       const struct pgolens_dump *dump, const char *file);

/* Gives FILES away, and releases the rest. */
json_t *report_sources_finish(struct report_sources *sources);

#endif
