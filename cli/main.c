/* Finds the command that the first argument names, and runs it. */
#include <errno.h>
#include <locale.h>
#include <stdio.h>
#include <string.h>

#include "cli/common/command.h"
#include "cli/common/messages.h"

const char *argp_program_version = "pgolens " PGOLENS_VERSION;

static struct command *commands;

static bool precedes(const struct command *a, const struct command *b)
{
    return a->rank != b->rank ? a->rank < b->rank : strcmp(a->name, b->name) < 0;
}

void register_command(struct command *command)
{
    struct command **link = &commands;
    while (*link && precedes(*link, command))
        link = &(*link)->next;
    command->next = *link;
    *link = command;
}

static void print_help(FILE *out)
{
    fputs("Usage: pgolens COMMAND [OPTION...] ARGUMENT...\n"
          "Makes and explains a profile-guided GCC build, and looks after its "
          "profiles.\n\nCommands:\n",
          out);
    for (const struct command *command = commands; command; command = command->next)
        fprintf(out, "  %-11s%s\n", command->name, command->purpose);
    fputs(
        "\n'pgolens COMMAND --help' gives a command's options; 'pgolens --version', the version.\n"
        "\nExample:\n"
        "  pgolens train -- sh -c 'make && ./prog input'\n"
        "  pgolens build -- sh -c 'make clean && make'\n"
        "  pgolens report .\n",
        out);
}

static int run(int argc, char **argv)
{
    const char *word = argv[0];
    if (!strcmp(word, "--help") || !strcmp(word, "-h") || !strcmp(word, "help")) {
        print_help(stdout);
        return EXIT_FINE;
    }
    if (!strcmp(word, "--version") || !strcmp(word, "-V")) {
        puts(argp_program_version);
        return EXIT_FINE;
    }
    for (const struct command *command = commands; command; command = command->next)
        if (!strcmp(word, command->name)) {
            struct options options = parse_options(command, argc, argv);
            return command->run(&options);
        }
    complain("there is no command '%s'; 'pgolens --help' lists them", word);
    return EXIT_BAD_INPUT;
}

int main(int argc, char **argv)
{
    /* Names are read as UTF-8, whatever the locale; numbers stay in the C locale. */
    setlocale(LC_CTYPE, "C.UTF-8");
    if (argc < 2) {
        print_help(stderr);
        return EXIT_BAD_INPUT;
    }
    int status = run(argc - 1, argv + 1);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        complain("cannot write the output: %s", strerror(errno));
        return EXIT_BAD_INPUT;
    }
    return status;
}
