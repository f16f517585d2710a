#include "cli/common/table.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/common/demangle.h"
#include "cli/common/memory.h"
#include "cli/common/project.h"
#include "cli/common/text.h"

enum { NAME_WIDTH = 48, GAP = 2 };

#define BOLD "\033[1m"
#define FAINT "\033[2m"
#define CYAN "\033[36m"
#define PLAIN "\033[0m"

/* A row, or a remark. */
struct line {
    const char **cells;
    const char *remark;
};

struct table {
    const struct column *columns;
    size_t column_count, row_count, line_count, limit;
    size_t *widths;
    struct line titles, *lines;
};

static bool printed_anything;

static bool use_colour(void)
{
    const char *refusal = getenv("NO_COLOR"), *terminal = getenv("TERM");
    return !(refusal && *refusal) && !(terminal && !strcmp(terminal, "dumb")) &&
           isatty(STDOUT_FILENO);
}

static void print_in(const char *colour, const char *text)
{
    if (colour && use_colour())
        printf("%s%s" PLAIN, colour, text);
    else
        fputs(text, stdout);
    printed_anything = true;
}

struct table *table_new(const struct column *columns, size_t limit)
{
    struct table *table = keep_array(1, sizeof *table);
    table->columns = columns;
    table->limit = limit;
    while (columns[table->column_count].title)
        table->column_count++;
    table->widths = keep_array(table->column_count, sizeof *table->widths);
    table->titles.cells = keep_array(table->column_count, sizeof *table->titles.cells);
    for (size_t i = 0; i < table->column_count; i++) {
        table->titles.cells[i] = columns[i].title;
        table->widths[i] = text_width(columns[i].title);
    }
    return table;
}

void table_row(struct table *table, const char *const *cells)
{
    if (++table->row_count > table->limit)
        return;
    struct line *line = KEEP_APPEND(table->lines, table->line_count);
    line->cells = keep_array(table->column_count, sizeof *line->cells);
    for (size_t i = 0; i < table->column_count; i++)
        line->cells[i] = cells[i];
}

/* How far a name can be shortened depends on the others in its column. */
static void shorten_column(const struct table *table, size_t column)
{
    const char **names = keep_array(table->line_count, sizeof *names);
    for (size_t i = 0; i < table->line_count; i++)
        names[i] = table->lines[i].remark ? "" : table->lines[i].cells[column];
    shorten_symbols(names, table->line_count, NAME_WIDTH);
    for (size_t i = 0; i < table->line_count; i++)
        if (!table->lines[i].remark)
            table->lines[i].cells[column] = names[i];
}

static void fit_column(const struct table *table, size_t column)
{
    if (table->columns[column].style == COLUMN_NAME)
        shorten_column(table, column);
    for (const struct line *line = table->lines; line < table->lines + table->line_count; line++) {
        if (line->remark)
            continue;
        line->cells[column] = harmless(line->cells[column]);
        size_t width = text_width(line->cells[column]);
        if (width > table->widths[column])
            table->widths[column] = width;
    }
}

void table_remark(struct table *table, const char *text)
{
    if (table->row_count > table->limit)
        return;
    struct line *line = KEEP_APPEND(table->lines, table->line_count);
    line->remark = harmless(text);
}

void table_total(struct table *table, size_t row_count)
{
    table->row_count = row_count;
}

static void print_cells(const struct table *table, const struct line *line)
{
    size_t owed = 0; /* blanks are written only before text, so that no line ends in one */
    for (size_t i = 0; i < table->column_count; i++) {
        enum column_style style = table->columns[i].style;
        const char *cell = line->cells[i], *colour = style == COLUMN_PLACE ? CYAN : NULL;
        size_t padding = table->widths[i] - text_width(cell);
        owed += style == COLUMN_NUMBER ? padding : 0;
        if (*cell) {
            printf("%*s", (int)owed, "");
            print_in(line == &table->titles ? BOLD : colour, cell);
            owed = 0;
        }
        owed += GAP + (style == COLUMN_NUMBER ? 0 : padding);
    }
    putchar('\n');
}

void table_print(const struct table *table)
{
    if (table->row_count == 0)
        return;
    for (size_t i = 0; i < table->column_count; i++)
        fit_column(table, i);
    print_cells(table, &table->titles);
    for (size_t i = 0; i < table->line_count; i++) {
        const struct line *line = &table->lines[i];
        if (line->remark)
            print_in(FAINT, keep_format("%*s%s\n", (int)table->widths[0] + GAP, "", line->remark));
        else
            print_cells(table, line);
    }
    if (table->row_count > table->limit)
        print_in(FAINT, keep_format("(%s more; --top N shows them)\n",
                                    count_text(table->row_count - table->limit)));
}

void print_heading(const char *format, ...)
{
    va_list arguments;
    char *text = NULL;
    va_start(arguments, format);
    must(vasprintf(&text, format, arguments) < 0 ? NULL : text);
    va_end(arguments);
    if (printed_anything)
        putchar('\n');
    print_in(BOLD, harmless(text));
    putchar('\n');
    free(text);
}

const char *place_text(const char *file, unsigned line)
{
    return place_text_in("", file, line);
}
