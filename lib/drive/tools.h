/* The programs of a build that `pgolens train` and `build` take notice of. */
#ifndef PGOLENS_DRIVE_TOOLS_H
#define PGOLENS_DRIVE_TOOLS_H

enum pgolens_tool {
    PGOLENS_TOOL_OTHER,
    PGOLENS_TOOL_DRIVER,   /* gcc, g++ and their like, with any target and version in the name */
    PGOLENS_TOOL_COMPILER, /* cc1 and its like, which a driver runs for each unit */
    PGOLENS_TOOL_CLANG,
    PGOLENS_TOOL_LAUNCHER /* takes a compiler's command line, and may run it elsewhere or never */
};

enum pgolens_tool pgolens_tool_at(const char *path);

#endif
