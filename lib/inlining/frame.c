#include "lib/inlining/frame.h"

/* The registers that a function may use without saving them, on x86-64, less one to work with.
   Other 64-bit machines have more. */
enum { FREE_INTEGER_BYTES = 8 * 8, FREE_OTHERS = 15 };

/* What any function may come to save of the others. */
enum { SAVED_REGISTER_BYTES = 6 * 8 };

/* A body this small has no more values alive than there are registers. */
enum { MOST_SIZE_IN_REGISTERS = 40 };

uint32_t pgolens_bytes_in_frame(struct pgolens_live_values live, bool is_at_call)
{
    if (is_at_call)
        return live.integer_bytes + live.other_bytes;
    return (live.integer_bytes > FREE_INTEGER_BYTES ? live.integer_bytes - FREE_INTEGER_BYTES : 0) +
           (live.others > FREE_OTHERS ? live.other_bytes / live.others * (live.others - FREE_OTHERS)
                                      : 0);
}

uint32_t pgolens_assumed_bytes_in_frame(int32_t size)
{
    return size > MOST_SIZE_IN_REGISTERS ? PGOLENS_UNKNOWN_BYTES : 0;
}

uint64_t pgolens_bytes_at_call(uint64_t in_use, const struct pgolens_frame_need *callee)
{
    if (callee->values > 0)
        return in_use + callee->values;
    return in_use >= PGOLENS_UNKNOWN_BYTES ? pgolens_assumed_bytes_in_frame(callee->size) : 0;
}

bool pgolens_fits_frame(const struct pgolens_frame_need *callee, uint64_t in_use, uint64_t frame)
{
    return callee->variables == 0 && pgolens_bytes_at_call(in_use, callee) <= frame;
}

bool pgolens_is_large_for_unrolled_frame(const struct pgolens_frame_need *callee)
{
    return callee->variables + callee->values > SAVED_REGISTER_BYTES;
}
