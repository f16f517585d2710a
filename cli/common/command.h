/* A command of `pgolens`.  Its file describes it and ends with COMMAND(...); no table lists it. */
#ifndef PGOLENS_CLI_COMMON_COMMAND_H
#define PGOLENS_CLI_COMMON_COMMAND_H

#include <argp.h>
#include <stdbool.h>
#include <stddef.h>

enum { EXIT_FINE = 0, EXIT_PROBLEMS = 1, EXIT_BAD_INPUT = 2 };

/* The shared options that a command takes. */
enum { TAKES_JSON = 1, TAKES_TOP = 2, TAKES_FILTERS = 4, TAKES_ALL = 7 };

/* Keys of a command's own options that have no letter start here. */
enum { FIRST_OWN_KEY = 0x200 };

/* The order of commands in --help. */
enum command_rank {
    RANK_TRAIN,
    RANK_BUILD,
    RANK_COMPARE,
    RANK_SUMMARY,
    RANK_GUESSES,
    RANK_DECISIONS,
    RANK_CHECK,
    RANK_MERGE,
    RANK_DIFF,
    RANK_REPORT,
    RANK_OTHER
};

struct options {
    bool json;
    size_t top; /* 0 if not given */
    const char *file, *function;
    size_t argument_count;
    char **arguments;
};

struct command {
    const char *name;
    enum command_rank rank;
    const char *purpose;     /* half a line, for the list of commands */
    const char *arguments;   /* as the usage line shows them, such as "DIR" */
    const char *description; /* above the options in --help */
    const char *example;     /* below them: whole lines, each indented by two spaces */
    size_t min_arguments, max_arguments;
    unsigned takes;
    const struct argp_option *own_options; /* may be null */
    /* Takes one of those.  Returns null, or what VALUE should have been, such as "a number". */
    const char *(*take_option)(int key, const char *value);
    int (*run)(const struct options *options); /* gives the exit status */
    struct command *next;
};

void register_command(struct command *command);

#define COMMAND(command)                                                                           \
    __attribute__((constructor)) static void register_##command(void)                              \
    {                                                                                              \
        register_command(&(command));                                                              \
    }

/* Parses what follows the command's name, which is ARGV[0].  Exits on --help and on bad usage. */
struct options parse_options(const struct command *command, int argc, char **argv);

/* How many rows to give: --top if given, else all for JSON and a screenful for a table. */
size_t row_limit(const struct options *options);

/* Whether --file and --function let this through.  SYMBOL is an assembler name. */
bool passes_filters(const struct options *options, const char *file, const char *symbol);

/* The same for a FILE as a compiler in DIRECTORY spelled it, which tables may show otherwise. */
bool passes_filters_in(const struct options *options, const char *directory, const char *file,
                       const char *symbol);

#endif
