/* Training runs on one CPU, and so runs one of the variants that a program has for several.  The
   others are not cold: each is the hot one somewhere else. */
#ifndef PGOLENS_HOTNESS_VARIANTS_H
#define PGOLENS_HOTNESS_VARIANTS_H

#include <stdbool.h>

/* A function that never ran in training. */
struct pgolens_untrained {
    bool declared_cold; /* it is `cold` or `noreturn` */
    bool is_version;    /* GCC itself chooses among its versions */
    bool has_own_target;
    bool is_helper;      /* no other unit can call it, and here only code for its own target does */
    bool has_twin;       /* one function or table chooses, by CPU, between it and one of its type */
    bool serves_variant; /* a variant that never ran refers to it */
};

/* Why it is to be compiled as with no profile; null if it is to stay cold. */
const char *pgolens_variant_reason(const struct pgolens_untrained *function);

#endif
