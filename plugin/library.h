/* The parts of lib/ that most of the plugin uses. */
#ifndef PGOLENS_PLUGIN_LIBRARY_H
#define PGOLENS_PLUGIN_LIBRARY_H

extern "C" {
#include "lib/dump.h"
#include "lib/hash.h"
#include "lib/percent.h"
#include "lib/summary.h"
#include "lib/unit.h"
}

#endif
