/* How much stack a function needs for values that registers cannot hold, in bytes. */
#ifndef PGOLENS_INLINING_FRAME_H
#define PGOLENS_INLINING_FRAME_H

#include <stdbool.h>
#include <stdint.h>

/* The values that are alive at one point. */
struct pgolens_live_values {
    uint32_t integer_bytes;
    uint32_t other_bytes, others; /* reals and vectors, which have registers of their own */
};

/* What must be in the frame there.  A register that keeps a value across a call counts, since its
   former value is saved in the frame. */
uint32_t pgolens_bytes_in_frame(struct pgolens_live_values live, bool is_at_call);

/* More than any frame has room for. */
enum { PGOLENS_UNKNOWN_BYTES = 1 << 20 };

/* For SIZE instructions whose values were not counted, or cannot be: GCC will move an unknown number
   of them out of a loop. */
uint32_t pgolens_assumed_bytes_in_frame(int32_t size);

/* What a callee brings to a frame. */
struct pgolens_frame_need {
    uint64_t variables, values;
    int32_t size; /* in instructions */
};

/* What values need where CALLEE is inlined, with IN_USE alive across its call; or 0, if it adds
   nothing to them. */
uint64_t pgolens_bytes_at_call(uint64_t in_use, const struct pgolens_frame_need *callee);

/* FRAME is what the caller's values need elsewhere.  Variables never fit: they lie apart from
   spills, may realign the stack, and may rule a tail call out. */
bool pgolens_fits_frame(const struct pgolens_frame_need *callee, uint64_t in_use, uint64_t frame);

/* Where stock GCC's levels share a frame and ours do not, such a callee is left out. */
bool pgolens_is_large_for_unrolled_frame(const struct pgolens_frame_need *callee);

#endif
