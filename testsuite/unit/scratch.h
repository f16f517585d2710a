/* A folder for a test that needs files. */
#ifndef SCRATCH_H
#define SCRATCH_H

/* Makes an empty folder the working directory, and gives its real path.  It is removed when the
   test's process ends. */
const char *enter_scratch(void);

#endif
