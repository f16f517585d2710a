#include "plugin/gcc/differences.h"

#include "pass_manager.h"
#include "version.h"

#include <dlfcn.h>

/* Made by plugin/rules.mk: the names, each ending in NUL, and then an empty one. */
extern "C" const char pgolens_imports[];

namespace pgolens
{
namespace
{

bool has_pass(const opt_pass *list, const char *name)
{
    for (; list; list = list->next)
        if ((list->name && strcmp(list->name, name) == 0) || has_pass(list->sub, name))
            return true;
    return false;
}

} // namespace

bool has_all_imports(const char *release)
{
    bool all = true;
    for (const char *name = pgolens_imports; *name; name += strlen(name) + 1)
        if (!dlsym(RTLD_DEFAULT, name)) {
            fprintf(stderr, "pgolens: GCC %s has no symbol '%s', which the plugin needs\n", release,
                    name);
            all = false;
        }
    return all;
}

void require_pass(const char *name)
{
    const gcc::pass_manager *passes = g->get_passes();
    for (const opt_pass *list :
         {passes->all_small_ipa_passes, passes->all_regular_ipa_passes, passes->all_passes})
        if (has_pass(list, name))
            return;
    fatal_error(UNKNOWN_LOCATION, "pgolens: GCC %s has no pass %qs, which the plugin needs",
                version_string, name);
}

void report_silent_hook(const char *hook)
{
    fatal_error(UNKNOWN_LOCATION,
                "pgolens: the pass %<profile%> of GCC %s did not call the hook %qs, which the "
                "plugin needs",
                version_string, hook);
}

} // namespace pgolens
