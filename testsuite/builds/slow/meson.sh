# examples/meson: retraining and building again gives what a clean build gives.
# shellcheck source=testsuite/builds/common.bash
. "$TESTSUITE/builds/common.bash"
need meson meson
copy_example meson 'my calc'
meson setup build 'my calc' -Db_pgo=generate -Dwerror=true -Dpgolens_plugin="$BUILD/pgolens.so"
ninja -C build
mkdir trainer
cp build/calc build/libsteps.so trainer
trainer/calc amxam 10000
optimise_again() {
  ninja -C build
  calculates build/calc
  equal "$(targets build)" "$1"
  ninja -C build | lacks Compiling
  local incremental
  incremental=$(objects build)
  ninja -C build clean
  ninja -C build
  equal "$(objects build)" "$incremental"
}

meson configure build -Db_pgo=use
optimise_again "add mix multiply"
pgolens check --json build | holds '.problems == [] and .used_share == 1'
holds 'length == 3 and all(.[].command; test("-fplugin=/.*summary-hash=[0-9a-f]{32}"))' \
  <build/compile_commands.json

tick
trainer/calc x 10000000
optimise_again mix
