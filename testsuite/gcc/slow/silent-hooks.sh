# If GCC's pass `profile` does not call our hooks, the compile stops.  A second plugin takes them out.
# shellcheck shell=bash
cat >deaf.cc <<'END'
#include "gcc-plugin.h"
#include "backend.h"
#include "cfghooks.h"
int plugin_is_GPL_compatible;
static struct cfg_hooks stock;
int plugin_init(plugin_name_args *, plugin_gcc_version *)
{
    stock = gimple_cfg_hooks;
    auto restore = [](void *, void *) { gimple_cfg_hooks.HOOK = stock.HOOK; };
    register_callback("deaf", PLUGIN_PASS_EXECUTION, restore, nullptr);
    return 0;
}
END
without() {
  "$CXX" -shared -fPIC -fno-rtti -I"$("$CC" -print-file-name=plugin)/include" "-DHOOK=$1" deaf.cc -o deaf.so
}
echo 'int main(int count, char **) { return count > 5 ? __builtin_puts("many") : 0; }' >main.cc
"$CXX" -O2 "$PLUGIN" -fprofile-generate main.cc -o prog
./prog

for hook in block_ends_with_condjump_p flow_call_edges_add; do
  without $hook
  exits 1 "$CXX" -O2 "$PLUGIN" -fplugin=./deaf.so -fprofile-use main.cc -o prog
  has "GCC $("$CC" -dumpfullversion) did not call the hook '$hook'" err
done
exits 1 "$CXX" -O2 "$PLUGIN" -fplugin=./deaf.so -fprofile-generate main.cc -o prog
has "did not call the hook 'flow_call_edges_add'" err
