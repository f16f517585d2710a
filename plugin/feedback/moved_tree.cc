#include "plugin/gcc/headers.h"

#include "plugin/feedback/moved_tree.h"

#include "plugin/gcc/passes.h"
#include "plugin/gcc/places.h"
#include "plugin/gcc/profile_pass.h"
#include "plugin/explain/stream_in.h"
#include "plugin/feedback/unit_profile.h"

namespace pgolens
{
namespace
{

/* Turns one of GCC's warnings off for a while. */
class muted_warning
{
    int &flag, saved = 0;

  public:
    explicit muted_warning(int &flag) : flag(flag) {}
    void mute() { std::swap(flag, saved); }
    void restore()
    {
        flag |= saved;
        saved = 0;
    }
};

class moved_tree : public profile_observer
{
    std::unordered_map<cgraph_node *, uint32_t> trained_idents; /* where GCC's own differ */
    std::set<cgraph_node *> only_moved; /* the same line of the same file, in another directory */
    cgraph_node *unchecked = nullptr;
    muted_warning missing{warn_missing_profile}, mismatch{warn_coverage_mismatch};

    void compare(cgraph_node *node, const pgolens_map_function &trained, const char *trained_file)
    {
        pgolens_place place = place_of(DECL_SOURCE_LOCATION(node->decl));
        if (strcmp(lbasename(place.file), lbasename(trained_file)) != 0)
            return;
        if (coverage_compute_profile_id(node) != trained.ident)
            trained_idents[node] = trained.ident;
        if (place.line == trained.line && strcmp(place.file, trained_file) != 0)
            only_moved.insert(node);
    }

    void unit_begins() override
    {
        if (!unit_profile() || !unit_profile()->has_map || param_profile_func_internal_id)
            return;
        const pgolens_unit_map &map = unit_profile()->map;
        std::unordered_map<std::string, const pgolens_map_function *> by_name;
        for (uint32_t i = 0; i < map.function_count; i++)
            by_name[map.functions[i].name] = &map.functions[i];
        cgraph_node *node = nullptr;
        FOR_EACH_DEFINED_FUNCTION (node) {
            if (!node->has_gimple_body_p() && !node->thunk)
                continue;
            auto found = by_name.find(symbol_name(node->decl));
            if (found != by_name.end())
                compare(node, *found->second, map.files[found->second->file]);
        }
        /* GCC may look for thunks under their new idents before we next have a say. */
        if (!trained_idents.empty())
            missing.mute();
    }

    /* The pass computes idents as it starts, so they can be replaced no sooner than this. */
    void restore_idents()
    {
        missing.restore();
        bool passed = true;
        cgraph_node *node = nullptr;
        FOR_EACH_DEFINED_FUNCTION (node) {
            passed &= node->decl != current_function_decl;
            auto found = trained_idents.find(node);
            if (found == trained_idents.end() || found->second == unsigned(node->profile_id))
                continue;
            node->profile_id = found->second;
            if (passed && node->thunk)
                read_thunk_profile(node);
        }
        trained_idents.clear();
        del_node_map();
        init_node_map(false);
    }

    /* One option covers both of GCC's checksums, so we speak for the one that still matters. */
    void check_control_flow()
    {
        mismatch.restore();
        if (unchecked && state_without_counts(unchecked) == PGOLENS_PROFILE_MISMATCHED) {
            inside_function inside(unchecked);
            warning_at(DECL_SOURCE_LOCATION(unchecked->decl), OPT_Wcoverage_mismatch,
                       "the control flow of function %qD does not match its profile data",
                       unchecked->decl);
        }
        unchecked = nullptr;
    }

    void function_begins() override
    {
        if (!trained_idents.empty())
            restore_idents();
        check_control_flow();
        cgraph_node *node = cgraph_node::get(current_function_decl);
        if (only_moved.count(node)) {
            unchecked = node;
            mismatch.mute();
        }
    }

    void counts_solved() override { unchecked = nullptr; }

    void unit_ends() override
    {
        missing.restore();
        check_control_flow();
    }
};

} // namespace

profile_observer *moved_tree_observer()
{
    return new moved_tree;
}

} // namespace pgolens
