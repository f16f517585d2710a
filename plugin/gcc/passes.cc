#include "plugin/gcc/passes.h"

#include "plugin/explain/decisions.h"
#include "plugin/gcc/differences.h"
#include "plugin/gcc/places.h"
#include "plugin/gcc/profile_pass.h"

namespace pgolens
{
namespace
{

constexpr const char *plugin_name = "pgolens";

/* -fopt-info and -fopt-info-optall take every group. */
pass_data describe(opt_pass_type type, const char *name)
{
    return {type,
            kept(formatted("%s-%s", plugin_name, name)),
            OPTGROUP_OTHER,
            TV_PLUGIN_RUN,
            0,
            0,
            0,
            0,
            0};
}

template <typename Base> class pass_of : public Base
{
  public:
    template <typename... Hooks>
    pass_of(pass_body body, const pass_data &data, Hooks... hooks)
        : Base(data, g, hooks...), body(body)
    {
    }

    bool gate(function *) override { return !seen_error(); }

    unsigned execute(function *) override
    {
        unsigned todo = body();
        announce_decisions();
        return todo;
    }

  private:
    pass_body body;
};

template <typename Base, typename... Hooks>
stage pass_stage(opt_pass_type type, const char *name, position where, pass_body body,
                 Hooks... hooks)
{
    auto add = [=] {
        require_pass(where.neighbour);
        register_pass_info info = {new pass_of<Base>(body, describe(type, name), hooks...),
                                   where.neighbour, 1, where.side};
        register_callback(plugin_name, PLUGIN_PASS_MANAGER_SETUP, nullptr, &info);
    };
    return {add, where.side == PASS_POS_INSERT_AFTER};
}

} // namespace

stage gimple_pass(const char *name, position where, pass_body body)
{
    return pass_stage<gimple_opt_pass>(GIMPLE_PASS, name, where, body);
}

stage rtl_pass(const char *name, position where, pass_body body)
{
    return pass_stage<rtl_opt_pass>(RTL_PASS, name, where, body);
}

stage small_ipa_pass(const char *name, position where, pass_body body)
{
    return pass_stage<simple_ipa_opt_pass>(SIMPLE_IPA_PASS, name, where, body);
}

/* It streams nothing, so an object links the same with the plugin or without. */
stage ipa_pass(const char *name, position where, pass_body body)
{
    return pass_stage<ipa_opt_pass_d>(IPA_PASS, name, where, body, nullptr, nullptr, nullptr,
                                      nullptr, nullptr, nullptr, 0U, nullptr, nullptr);
}

stage on(plugin_event event, void (*handler)())
{
    auto add = [=] {
        register_callback(
            plugin_name, event, [](void *, void *data) { reinterpret_cast<void (*)()>(data)(); },
            reinterpret_cast<void *>(handler));
    };
    return {add, true};
}

stage observer(profile_observer *(*make)())
{
    return {[=] { observe_profile_pass(make()); }, false};
}

stage at_once(void (*action)())
{
    return {action, false};
}

void install(const std::vector<stage> &stages)
{
    for (const stage &each : stages)
        if (!each.newest_runs_first)
            each.install();
    for (auto each = stages.rbegin(); each != stages.rend(); ++each)
        if (each->newest_runs_first)
            each->install();
}

} // namespace pgolens
