#include "plugin/training/training.h"

#include "plugin/gcc/passes.h"
#include "plugin/training/describe.h"
#include "plugin/training/probes.h"
#include "plugin/gcc/profile_pass.h"
#include "plugin/training/runtime.h"
#include "plugin/training/unit_record.h"

namespace pgolens
{
namespace
{

/* A resolver may run before the thread has its local storage. */
bool can_be_probed(cgraph_node *node)
{
    ipa_ref *alias = nullptr;
    for (unsigned i = 0; node->iterate_direct_aliases(i, alias); i++)
        if (alias->referring->ifunc_resolver)
            return false;
    return has_runtime() && opt_for_fn(node->decl, optimize) &&
           !lookup_attribute("naked", DECL_ATTRIBUTES(node->decl));
}

class training : public profile_observer
{
    unit_description unit;

    void spanning_tree_chosen() override { unit.describe_function(); }

    static void choose_probes(mapped_function &function)
    {
        inside_function inside(function.node);
        bool allowed = can_be_probed(function.node);
        auto unwanted = [&](const site &each) { return !allowed || !deserves_probe(each); };
        auto &sites = function.sites;
        sites.erase(std::remove_if(sites.begin(), sites.end(), unwanted), sites.end());
        for (const site &each : sites)
            function.probes.push_back({each.block, each.kind});
    }

    void unit_ends() override
    {
        if (unit.functions.empty())
            return;
        size_t probe_count = 0;
        for (mapped_function &function : unit.functions) {
            choose_probes(function);
            probe_count += function.probes.size();
        }
        std::vector<unsigned char> map = unit.encoded_map();
        if (map.empty())
            return;
        tree counters = add_unit_record(map, probe_count);
        size_t first_probe = 0;
        for (mapped_function &function : unit.functions) {
            inside_function inside(function.node);
            insert_probes(function.sites, counters, first_probe);
            first_probe += function.sites.size();
        }
    }
};

} // namespace

profile_observer *training_observer()
{
    return new training;
}

} // namespace pgolens
