#include "cli/common/other_files.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "cli/common/messages.h"

#define UNPACK ": unpack it, and name the directory of its .gcda files"
#define NAME_PROFILES ", not a profile: name the directory of the .gcda files"

static const struct {
    size_t offset;
    const char *magic, *what;
} kinds[] = {
    {0, "\x1f\x8b", "a gzip archive" UNPACK},
    {0, "BZh", "a bzip2 archive" UNPACK},
    {0, "\3757zXZ", "an xz archive" UNPACK},
    {0, "\x28\xb5\x2f\xfd", "a zstd archive" UNPACK},
    {0, "PK\3\4", "a zip archive" UNPACK},
    {257, "ustar", "a tar archive" UNPACK},
    {0, "!<arch>\n", "an archive of objects" NAME_PROFILES},
    {0, "\177ELF", "a program or an object" NAME_PROFILES},
    {0, "pgolens summary\n", "a summary for -fplugin-arg-pgolens-summary" NAME_PROFILES},
    {0, ";; pgolens dump", "a dump of the plugin" NAME_PROFILES},
};

bool refuse_other_file(const char *path)
{
    char start[512] = {0};
    struct stat status;
    FILE *file = stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "rb") : NULL;
    if (!file)
        return false;
    size_t size = fread(start, 1, sizeof start, file);
    fclose(file);
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++)
        if (kinds[i].offset < size &&
            strncmp(start + kinds[i].offset, kinds[i].magic, strlen(kinds[i].magic)) == 0) {
            complain("%s is %s", path, kinds[i].what);
            return true;
        }
    return false;
}
