/* Our own record in the unit's .gcda; include/pgolens/unit_map.h has its layout. */
#ifndef PGOLENS_PLUGIN_TRAINING_UNIT_RECORD_H
#define PGOLENS_PLUGIN_TRAINING_UNIT_RECORD_H

#include "plugin/gcc/headers.h"

namespace pgolens
{

/* Adds the record, with the encoded MAP, and the runtime that fills it. */
void add_unit_record(const std::vector<unsigned char> &map, size_t probe_count);

/* libgcov's layout of one top-N site: the total, the number of pairs, and their list. */
constexpr size_t top_n_counters = 3;

/* The value of an array of counters that holds BYTES, low byte first. */
tree bytes_as_counters(const std::vector<unsigned char> &bytes, tree array_type);

/* Has GCC write the record of a function that does not exist, while it lives. */
class extra_record
{
  public:
    extra_record(const char *name, uint32_t ident, uint32_t line_checksum, uint32_t cfg_checksum);
    ~extra_record();
    extra_record(const extra_record &) = delete;
    extra_record &operator=(const extra_record &) = delete;

    /* Gives it COUNT counters of KIND, and returns their array, whose type is complete only once
       the record is. */
    static tree add_counters(unsigned kind, size_t count);

  private:
    uint32_t line_checksum, cfg_checksum;
};

} // namespace pgolens

#endif
