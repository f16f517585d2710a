/* The small programs that a build system compiles and runs to learn about the machine. */
#ifndef PGOLENS_PROFILES_PROBE_PROGRAMS_H
#define PGOLENS_PROFILES_PROBE_PROGRAMS_H

#include <stdbool.h>

/* PATH is that of a source, a profile or a dump, and may be mangled as GCC does it. */
bool pgolens_is_probe_program(const char *path);

#endif
