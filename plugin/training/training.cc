#include "plugin/training/training.h"

#include "plugin/gcc/passes.h"
#include "plugin/training/describe.h"
#include "plugin/training/libgcov_calls.h"
#include "plugin/training/probes.h"
#include "plugin/training/unit_record.h"

namespace pgolens
{
namespace
{

class training : public profile_observer
{
    unit_description unit;

    void spanning_tree_chosen() override { unit.describe_function(); }

    static void choose_probes(mapped_function &function)
    {
        inside_function inside(function.node);
        bool allowed = can_be_probed();
        auto unwanted = [&](const site &each) { return !allowed || !deserves_probe(each); };
        auto &sites = function.sites;
        sites.erase(std::remove_if(sites.begin(), sites.end(), unwanted), sites.end());
        for (const site &each : sites)
            function.probes.push_back({each.block, each.kind});
    }

    void add_record_and_probes()
    {
        size_t probe_count = 0;
        for (mapped_function &function : unit.functions) {
            choose_probes(function);
            probe_count += function.probes.size();
        }
        std::vector<unsigned char> map = unit.encoded_map();
        if (map.empty())
            return;
        add_unit_record(map, probe_count);
        size_t first_probe = 0;
        for (mapped_function &function : unit.functions) {
            inside_function inside(function.node);
            bool refreshes = tolerates_calls() && refresh_on_first_call();
            insert_probes(function.sites, first_probe);
            first_probe += function.sites.size();
            if (refreshes || !function.sites.empty())
                finish_instrumenting();
        }
    }

    void unit_ends() override
    {
        if (!unit.functions.empty())
            add_record_and_probes();
        publish_before_dumps();
    }
};

} // namespace

profile_observer *training_observer()
{
    return new training;
}

} // namespace pgolens
