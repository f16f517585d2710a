/* The entry point: checks the compiler, reads the arguments, and sets the pipeline up. */
#include "plugin/gcc/headers.h"

#include "plugin-version.h"

#include "plugin/arguments.h"
#include "plugin/gcc/differences.h"
#include "plugin/pipeline.h"

#define EXPORTED __attribute__((visibility("default")))

EXPORTED int plugin_is_GPL_compatible;

namespace pgolens
{
namespace
{

/* Not the whole configuration, as GCC's own check has it: that holds paths, which differ between
   a compiler that was moved on installation and its headers. */
std::string identity_of(const plugin_gcc_version &version)
{
    std::string configuration = version.configuration_arguments, identity = version.basever;
    identity += std::string(" ") + version.datestamp;
    size_t target = configuration.find("--target=");
    if (target != std::string::npos) {
        target += strlen("--target=");
        identity +=
            " for " + configuration.substr(target, configuration.find(' ', target) - target);
    }
    return identity;
}

} // namespace
} // namespace pgolens

EXPORTED int plugin_init(plugin_name_args *plugin_info, plugin_gcc_version *version)
{
    using namespace pgolens;
    if (identity_of(*version) != identity_of(gcc_version)) {
        fprintf(stderr,
                "pgolens: this plugin was built with GCC %s, but the compiler is GCC %s; "
                "build it again with TARGET_GCC set to this compiler\n",
                identity_of(gcc_version).c_str(), identity_of(*version).c_str());
        return 1;
    }
    if (!has_all_imports(version->basever))
        return 1;
    static struct plugin_info about = {PGOLENS_VERSION,
                                       "-fplugin-arg-pgolens-help lists the arguments"};
    register_callback(plugin_info->base_name, PLUGIN_INFO, nullptr, &about);

    read_arguments(*plugin_info);
    unrecord_incidental_arguments();
    set_pipeline_up();
    return 0;
}
