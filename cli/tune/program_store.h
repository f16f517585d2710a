/* Copies of the files that a build makes, so that several builds can take turns in one tree. */
#ifndef PGOLENS_CLI_TUNE_PROGRAM_STORE_H
#define PGOLENS_CLI_TUNE_PROGRAM_STORE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Starts with only `paths` and `path_count` set.  The functions say why if they fail. */
struct program_store {
    char *const *paths;
    size_t path_count;
    struct stored_program *programs;
};

/* Copies the files as they are now.  PROGRAM is a hash of their code. */
bool store_program(struct program_store *store, uint64_t *program);

/* Puts back the files last stored as PROGRAM, each atomically and with its mode. */
bool restore_program(const struct program_store *store, uint64_t program);

uint64_t program_text_size(const struct program_store *store, uint64_t program);

/* Undoes one store_program. */
void discard_program(struct program_store *store, uint64_t program);

#endif
