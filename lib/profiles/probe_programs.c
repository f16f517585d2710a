#include "lib/profiles/probe_programs.h"

#include <fnmatch.h>
#include <stddef.h>

bool pgolens_is_probe_program(const char *path)
{
    static const char *const patterns[] = {"conftest.*",
                                           "*[/#-]conftest.*",
                                           "*CMakeFiles[/#][0-9]*[/#]CompilerId*",
                                           "*CMakeFiles[/#]CMakeTmp[/#]*",
                                           "*CMakeFiles[/#]CMakeScratch[/#]*",
                                           "*CMakeFiles[/#]cmTC_*",
                                           "*CMake*CompilerId.*",
                                           "*CMake*CompilerABI.*",
                                           "*meson-private[/#]*"};
    for (size_t i = 0; i < sizeof patterns / sizeof *patterns; i++)
        if (fnmatch(patterns[i], path, 0) == 0)
            return true;
    return false;
}
