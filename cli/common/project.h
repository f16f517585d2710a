/* Paths as people are shown them: from the folder that holds the project's sources and builds. */
#ifndef PGOLENS_CLI_COMMON_PROJECT_H
#define PGOLENS_CLI_COMMON_PROJECT_H

/* Widens the project to hold SOURCE, and the DIRECTORY in which it was compiled.  That is "" where
   it is not known. */
void project_holds(const char *directory, const char *source);

/* FILE, as a compiler in DIRECTORY spelled it, from the project's folder.  A file outside that is
   given in full.  While no project is known, the working directory stands for it. */
const char *project_path(const char *directory, const char *file);

/* "path:line", or the path alone for line 0. */
const char *place_text_in(const char *directory, const char *file, unsigned line);

#endif
