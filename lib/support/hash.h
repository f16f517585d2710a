/* The one hash behind checksums, unit keys and alias names.  Stored files depend on it. */
#ifndef PGOLENS_SUPPORT_HASH_H
#define PGOLENS_SUPPORT_HASH_H

#include <stddef.h>
#include <stdint.h>

/* Hashes SIZE bytes.  Pass 0 as SEED, or an earlier result to chain. */
uint64_t pgolens_hash(uint64_t seed, const void *bytes, size_t size);

/* Chains one number onto SEED. */
uint64_t pgolens_hash_number(uint64_t seed, uint64_t number);

#endif
