/* A unit map: what others need in order to read a unit's counters.

   The training build adds one record to the unit's .gcda, that of a function which does not exist.
   GCC and gcov skip it; libgcov and gcov-tool merge it like any other.
     ident           PGOLENS_RECORD_IDENT; GCC's own idents have 31 bits, so none equals it
     line checksum   PGOLENS_MAP_VERSION, or an earlier one
     CFG checksum    the low half of pgolens_hash (0, map bytes), so that unlike maps never merge
     ior counters    the encoded map, eight bytes to a counter, low byte first, padded with zeros
     interval        PGOLENS_PROBE_COUNTERS counters for each probe, in the map's order; they add
     top-N           one site whose values are the modules that ran this unit (see below)
   The last two are absent where the training build could not add its runtime. */
#ifndef PGOLENS_UNIT_MAP_H
#define PGOLENS_UNIT_MAP_H

#include <stddef.h>
#include <stdint.h>

#include "error.h"

#define PGOLENS_RECORD_IDENT 0xf0c01e25U
enum { PGOLENS_MAP_VERSION = 2 };

/* A module is one executable or shared object.  Each top-N value describes one module in one
   process.  Its id is the sum of its units' CFG checksums above, modulo 2^32, so a set of units is
   a whole module exactly when their checksums add up to it.  The process id is a hash of the
   executable's program headers, which ties a shared object to the programs that loaded it. */
#define PGOLENS_MODULE_ID(value) ((uint32_t)((uint64_t)(value) >> 32))
#define PGOLENS_PROCESS_ID(value) ((uint32_t)(value))

/* One more top-N value, which names no module: it counts the forked processes that wrote their
   profile with their parent's counts still in it. */
enum { PGOLENS_INHERITED_COUNTS = 1 };

/* The counters of one probe.  They count a sample of its executions, so only ratios matter. */
enum {
    PGOLENS_PROBE_SAMPLES,
    PGOLENS_PROBE_MISSES,       /* outcomes or targets that the simulated predictor got wrong */
    PGOLENS_PROBE_CACHE_MISSES, /* the condition's load missed a simulated 1 MiB cache */
    PGOLENS_PROBE_MEMORY_READS, /* and a simulated 16 MiB one too */
    PGOLENS_PROBE_COUNTERS
};

enum pgolens_probe_kind { PGOLENS_PROBE_BRANCH, PGOLENS_PROBE_CALL };

struct pgolens_map_probe {
    uint32_t block;
    enum pgolens_probe_kind kind;
};

/* Blocks are numbered as GCC's `profile` pass numbers them: 0 is the entry, 1 the exit. */
struct pgolens_map_block {
    uint32_t cost; /* GCC's estimate of its time */
    uint32_t file; /* index into the map's files */
    uint32_t line; /* of its last statement that has one; else the function's */
};

/* The arcs that are not counted form a spanning tree, given a flow from the exit to the entry. */
struct pgolens_map_arc {
    uint32_t source, destination;
    bool counted; /* the n-th counted arc owns the function's n-th arc counter */
    bool fake;    /* stands for a call that does not return, or returns twice; may be negative */
};

enum {
    PGOLENS_FUNCTION_PUBLIC = 1,   /* one name, one function, in every unit of a module */
    PGOLENS_FUNCTION_NAMEABLE = 2, /* other units can call it directly, under -flto */
    PGOLENS_FUNCTION_COMDAT = 4    /* several units may have it, and the linker keeps one copy */
};

/* From this bit up, a static function's flags hash a symbol that its unit defines strongly, and so
   tell that unit from any other of a link.  They are zero if it has none. */
enum { PGOLENS_FUNCTION_OWNER_SHIFT = 8 };

struct pgolens_map_function {
    const char *name; /* assembler name */
    uint32_t ident, cfg_checksum;
    uint32_t file, line;
    uint32_t flags;
    uint32_t size;      /* GCC's estimate, in instructions */
    uint32_t signature; /* a hash of how it takes its arguments and gives its result */
    uint32_t block_count, arc_count, call_count, probe_count;
    struct pgolens_map_block *blocks; /* none for a thunk, whose one counter is its count */
    struct pgolens_map_arc *arcs;
    uint32_t *calls; /* the block of each indirect call, in the order of their histograms */
    struct pgolens_map_probe *probes;
};

struct pgolens_unit_map {
    uint32_t file_count, function_count;
    const char **files; /* as the compiler spelled them; the first is the unit's source */
    struct pgolens_map_function *functions;
    void *storage;       /* owned by a decoded map; null in one that the caller put together */
    size_t encoded_size; /* of a decoded map: its bytes, less the padding */
};

/* Encodes MAP into a buffer for the caller to free.  Equal maps give equal bytes.  They hold what
   these structs do, which is all of version 1: the hashes that version 2 appends are left out. */
bool pgolens_map_encode(const struct pgolens_unit_map *map, unsigned char **bytes, size_t *size,
                        struct pgolens_error *error);

/* Decodes BYTES, which may be followed by padding, and checks every index in it. */
bool pgolens_map_decode(const unsigned char *bytes, size_t size, struct pgolens_unit_map *map,
                        struct pgolens_error *error);

void pgolens_map_free(struct pgolens_unit_map *map);

#endif
