/* Keeps the units of one executable or shared object, and tells each which module it ran in. */
#include <link.h>
#include <sys/auxv.h>
#include <unistd.h>

#include "pgolens/unit_map.h"
#include "runtime/training.h"

struct unit {
    struct unit *next;
    const int64_t *map;
    int64_t *map_counters, *module_counters;
    size_t map_size;
    pgolens_value_profiler *note_value;
};
_Static_assert(sizeof(struct unit) <= PGOLENS_UNIT_LINK_WORDS * sizeof(int64_t), "link too small");

struct unit *PGOLENS_SYMBOL(units);
uint32_t PGOLENS_SYMBOL(module_id);
pid_t PGOLENS_SYMBOL(first_process);

void PGOLENS_SYMBOL(join)(void *link, const int64_t *map, int64_t *map_counters, size_t map_size,
                          int64_t *module_counters, pgolens_value_profiler *note_value,
                          uint32_t checksum)
{
    struct unit *unit = link;
    *unit = (struct unit){PGOLENS_SYMBOL(units), map,      map_counters,
                          module_counters,       map_size, note_value};
    PGOLENS_SYMBOL(units) = unit;
    PGOLENS_SYMBOL(module_id) += checksum;
}

/* The same in every run of one executable, and in every shared object that it loads. */
static inline __attribute__((always_inline)) uint32_t process_id(void)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): getauxval gives addresses as integers */
    const unsigned char *headers = (const unsigned char *)getauxval(AT_PHDR);
    size_t size = headers ? getauxval(AT_PHNUM) * sizeof(ElfW(Phdr)) : 0;
    uint32_t hash = 0;
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ headers[i]) * 0x01000193U;
    return hash;
}

/* Runs once all units have joined, and again just before libgcov's destructor writes the profile,
   since a fork or a reset zeroes every counter. */
__attribute__((constructor(PGOLENS_JOIN_PRIORITY + 1), destructor(PGOLENS_JOIN_PRIORITY))) void
PGOLENS_SYMBOL(publish)(void)
{
    uint64_t identity = (uint64_t)PGOLENS_SYMBOL(module_id) << 32 | process_id();
    pid_t process = getpid();
    if (!PGOLENS_SYMBOL(first_process))
        PGOLENS_SYMBOL(first_process) = process;
    for (struct unit *unit = PGOLENS_SYMBOL(units); unit; unit = unit->next) {
        /* Not memcpy, which may be the program's own, and counted. */
        volatile int64_t *counters = unit->map_counters;
        for (size_t i = 0; i < unit->map_size / sizeof *counters; i++)
            counters[i] = unit->map[i];
        if (unit->module_counters[0] == 0)
            unit->note_value(unit->module_counters, (int64_t)identity);
        else if (process != PGOLENS_SYMBOL(first_process))
            unit->note_value(unit->module_counters, PGOLENS_INHERITED_COUNTS);
    }
}
