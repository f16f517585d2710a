/* Tells whether two files would run alike. */
#ifndef PGOLENS_TUNE_CODE_HASH_H
#define PGOLENS_TUNE_CODE_HASH_H

#include <stddef.h>
#include <stdint.h>

/* Chains onto SEED what a 64-bit ELF executable or library loads, or all of any other file.  Debug
   information and the build id are left out, since they change with the compiler's flags. */
uint64_t pgolens_code_hash(uint64_t seed, const void *file, size_t size);

/* The bytes of instructions in such an ELF file; 0 for any other. */
uint64_t pgolens_text_size(const void *file, size_t size);

#endif
