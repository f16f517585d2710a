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

/* For a function of SIZE instructions whose values were not counted. */
uint32_t pgolens_assumed_bytes_in_frame(int32_t size);

/* Where stock GCC's levels share a frame and ours do not, a callee that brings this much is left out. */
bool pgolens_is_large_for_unrolled_frame(uint64_t bytes);

#endif
