/* The options that commands share. */
#include <errno.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "cli/common/command.h"
#include "cli/common/demangle.h"
#include "cli/common/memory.h"
#include "cli/common/project.h"

enum { KEY_JSON = 0x100, KEY_TOP, KEY_FILE, KEY_FUNCTION };
enum { SCREENFUL = 20 };

static const struct {
    unsigned flag;
    struct argp_option option;
} shared_options[] = {
    {TAKES_JSON, {"json", KEY_JSON, NULL, 0, "Write JSON instead of tables", 0}},
    {TAKES_TOP, {"top", KEY_TOP, "N", 0, "Give N rows (default: 20, or all with --json)", 0}},
    {TAKES_FILTERS, {"file", KEY_FILE, "TEXT", 0, "Only files whose path holds TEXT", 0}},
    {TAKES_FILTERS,
     {"function", KEY_FUNCTION, "TEXT", 0, "Only functions whose name or symbol holds TEXT", 0}},
};
enum { SHARED_COUNT = sizeof shared_options / sizeof *shared_options };

struct parse {
    const struct command *command;
    struct options options;
};

static size_t parse_top(const struct argp_state *state, const char *text)
{
    errno = 0;
    size_t top = strtoul(text, NULL, 10);
    if (text[strspn(text, "0123456789")] || top == 0 || errno)
        argp_error(state, "--top must be a whole number from 1, not '%s'", text);
    return top;
}

static error_t take_own(const struct command *command, int key, const char *value,
                        const struct argp_state *state)
{
    for (const struct argp_option *own = command->own_options; own && own->name; own++) {
        if (own->key != key)
            continue;
        const char *wanted = command->take_option(key, value);
        if (wanted)
            argp_error(state, "--%s must be %s, not '%s'", own->name, wanted, value);
        return 0;
    }
    return ARGP_ERR_UNKNOWN;
}

static error_t take(int key, char *value, struct argp_state *state)
{
    struct parse *parse = state->input;
    const struct command *command = parse->command;
    struct options *options = &parse->options;
    switch (key) {
    case KEY_JSON:
        options->json = true;
        return 0;
    case KEY_TOP:
        options->top = parse_top(state, value);
        return 0;
    case KEY_FILE:
        options->file = value;
        return 0;
    case KEY_FUNCTION:
        options->function = value;
        return 0;
    case ARGP_KEY_ARGS:
        options->arguments = state->argv + state->next;
        options->argument_count = (size_t)(state->argc - state->next);
        return 0;
    case ARGP_KEY_END:
        if (options->argument_count < command->min_arguments)
            argp_error(state, "too few arguments: it takes %s", command->arguments);
        if (options->argument_count > command->max_arguments)
            argp_error(state, "too many arguments: it takes %s", command->arguments);
        return 0;
    default:
        return key == ARGP_KEY_ARG ? ARGP_ERR_UNKNOWN : take_own(command, key, value, state);
    }
}

struct options parse_options(const struct command *command, int argc, char **argv)
{
    size_t count = 0;
    while (command->own_options && command->own_options[count].name)
        count++;
    struct argp_option *all = keep_array(count + SHARED_COUNT + 1, sizeof *all);
    for (size_t i = 0; i < count; i++)
        all[i] = command->own_options[i];
    for (size_t i = 0; i < SHARED_COUNT; i++)
        if (command->takes & shared_options[i].flag)
            all[count++] = shared_options[i].option;

    struct argp argp = {
        .options = all,
        .parser = take,
        .args_doc = command->arguments,
        .doc = keep_format("%s\vExample:\n%s", command->description, command->example)};
    struct parse parse = {.command = command};
    argv[0] = keep_format("pgolens %s", command->name);
    argp_err_exit_status = EXIT_BAD_INPUT;
    argp_parse(&argp, argc, argv, 0, NULL, &parse);
    return parse.options;
}

size_t row_limit(const struct options *options)
{
    if (options->top)
        return options->top;
    return options->json ? SIZE_MAX : SCREENFUL;
}

bool passes_filters(const struct options *options, const char *file, const char *symbol)
{
    if (options->file && !strstr(file, options->file))
        return false;
    return !options->function || strstr(symbol, options->function) ||
           strstr(demangled(symbol), options->function);
}

bool passes_filters_in(const struct options *options, const char *directory, const char *file,
                       const char *symbol)
{
    return passes_filters(options, file, symbol) ||
           (options->file && passes_filters(options, project_path(directory, file), symbol));
}
