/* The version in a profile's header, which reads "B22*" for 12.2. */
#ifndef PGOLENS_PROFILES_GCDA_VERSION_H
#define PGOLENS_PROFILES_GCDA_VERSION_H

#include <stdint.h>

/* The tens are a letter.  0 if VERSION is none. */
static inline unsigned pgolens_gcc_major(uint32_t version)
{
    unsigned tens = version >> 24, units = (version >> 16 & 0xff) - '0';
    if (tens >= '0' && tens <= '9')
        return tens - '0';
    return tens >= 'A' && tens <= 'Z' && units <= 9 ? (tens - 'A') * 10 + units : 0;
}

static inline unsigned pgolens_gcc_minor(uint32_t version)
{
    return (version >> 8 & 0xff) - '0';
}

#endif
