/* Units spell one source file in many ways. */
#ifndef PGOLENS_SUPPORT_SOURCE_PATH_H
#define PGOLENS_SUPPORT_SOURCE_PATH_H

/* FILE as seen from DIRECTORY, with no `.` or `..` left that the text alone can resolve.  The
   result lies in POOL; it is null if memory ran out. */
char *pgolens_source_path(void **pool, const char *directory, const char *file);

#endif
