#include "plugin/gcc/passes.h"

#include "plugin/explain/decisions.h"

namespace pgolens
{
namespace
{

constexpr const char *plugin_name = "pgolens";

/* -fopt-info and -fopt-info-optall take every group. */
pass_data describe(opt_pass_type type, const char *name)
{
    return {type, name, OPTGROUP_OTHER, TV_PLUGIN_RUN, 0, 0, 0, 0, 0};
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

void add(opt_pass *pass, position where)
{
    register_pass_info info = {pass, where.neighbour, 1, where.side};
    register_callback(plugin_name, PLUGIN_PASS_MANAGER_SETUP, nullptr, &info);
}

} // namespace

void add_gimple_pass(const char *name, position where, pass_body body)
{
    add(new pass_of<gimple_opt_pass>(body, describe(GIMPLE_PASS, name)), where);
}

void add_rtl_pass(const char *name, position where, pass_body body)
{
    add(new pass_of<rtl_opt_pass>(body, describe(RTL_PASS, name)), where);
}

void add_small_ipa_pass(const char *name, position where, pass_body body)
{
    add(new pass_of<simple_ipa_opt_pass>(body, describe(SIMPLE_IPA_PASS, name)), where);
}

/* It streams nothing, so an object links the same with the plugin or without. */
void add_regular_ipa_pass(const char *name, position where, pass_body body)
{
    add(new pass_of<ipa_opt_pass_d>(body, describe(IPA_PASS, name), nullptr, nullptr, nullptr,
                                    nullptr, nullptr, nullptr, 0U, nullptr, nullptr),
        where);
}

void on_event(plugin_event event, void (*handler)())
{
    register_callback(
        plugin_name, event, [](void *, void *data) { reinterpret_cast<void (*)()>(data)(); },
        reinterpret_cast<void *>(handler));
}

} // namespace pgolens
