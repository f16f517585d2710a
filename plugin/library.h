/* The parts of lib/ that most of the plugin uses. */
#ifndef PGOLENS_PLUGIN_LIBRARY_H
#define PGOLENS_PLUGIN_LIBRARY_H

extern "C" {
#include "lib/dump/dump.h"
#include "lib/support/hash.h"
#include "pgolens/percent.h"
#include "pgolens/summary.h"
#include "pgolens/unit.h"
}

#endif
