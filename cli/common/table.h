/* Tables on stdout.  Any text is safe in a cell; colour is used only on a terminal. */
#ifndef PGOLENS_CLI_COMMON_TABLE_H
#define PGOLENS_CLI_COMMON_TABLE_H

#include <stddef.h>

enum column_style {
    COLUMN_TEXT,
    COLUMN_NUMBER, /* aligned right */
    COLUMN_PLACE,  /* never shortened, so that an editor can jump there */
    COLUMN_NAME    /* a symbol or a name, shown demangled and short */
};

struct column {
    const char *title;
    enum column_style style;
};

struct table;

/* COLUMNS ends with a null title.  Up to LIMIT rows are kept; the rest are only counted. */
struct table *table_new(const struct column *columns, size_t limit);

/* Adds a row: one string for each column.  They must last until the table is printed. */
void table_row(struct table *table, const char *const *cells);
#define TABLE_ROW(table, ...) table_row(table, (const char *const[]){__VA_ARGS__})

/* Adds a line of its own below the last row. */
void table_remark(struct table *table, const char *text);

/* Tells how many rows there are, for a caller that added only those within the limit. */
void table_total(struct table *table, size_t row_count);

/* Prints the table, and how many rows were left out.  One with no rows prints nothing. */
void table_print(const struct table *table);

/* Prints a title, after an empty line unless it is the first output. */
void print_heading(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* As place_text_in, for a file whose compiler's directory is not known. */
const char *place_text(const char *file, unsigned line);

#endif
