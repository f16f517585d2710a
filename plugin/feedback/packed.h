/* The packed profile that profile= names. */
#ifndef PGOLENS_PLUGIN_FEEDBACK_PACKED_H
#define PGOLENS_PLUGIN_FEEDBACK_PACKED_H

#include "plugin/gcc/headers.h"
#include "plugin/library.h"

namespace pgolens
{

/* These keep GCC from reading a .gcda: call one from plugin_init, the other as the unit starts. */
void hide_profile_flag();
void restore_profile_flag();

/* It lives as long as the compiler. */
struct packed_unit {
    pgolens_unit unit;
    const char *path; /* as if the file were a folder */
};

/* Each of these reports a file that cannot be read as an error, once, and then finds nothing. */
const packed_unit *find_packed_unit();
pgolens_summary *read_packed_summary();

/* The units that had a function which ran, with this NAME or this BODY. */
std::vector<const packed_unit *> packed_units_with(const char *name, uint32_t body);

/* For the preprocessor: a hash of the whole file, from its header.  It reports nothing. */
bool packed_hash(uint64_t &hash);

} // namespace pgolens

#endif
