/* The library's public interface: `#include <pgolens/pgolens.h>`, with the flags that
   `pkg-config --cflags --libs pgolens` gives.  Only the headers that this one needs are installed.
 */
#ifndef PGOLENS_H
#define PGOLENS_H

#ifdef __cplusplus
extern "C" {
#endif

#include "gcda.h"
#include "percent.h"
#include "summary.h"
#include "unit.h"

#ifdef __cplusplus
}
#endif

#endif
