# examples/cmake in one folder: retraining and building again gives what a clean build gives.
# shellcheck source=testsuite/builds/common.bash
. "$TESTSUITE/builds/common.bash"
need cmake cmake
copy_example cmake 'my calc'
build_cmake 'my calc' 'my build' generate
cp 'my build/calc' trainer
./trainer amxam 10000
build_cmake 'my calc' 'my build' use -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
calculates 'my build/calc'
equal "$(targets 'my build')" "add mix multiply"
pgolens check --json 'my build' | holds '.problems == [] and .used_share == 1'
commands=$(cat 'my build/compile_commands.json')
holds 'length == 3 and all(.[].command; test("-fplugin=/.*summary-hash=[0-9a-f]{32}"))' <<<"$commands"
cmake --build 'my build' | lacks Building

tick
./trainer x 10000000
cmake --build 'my build'
[ "$(cat 'my build/compile_commands.json')" != "$commands" ]
equal "$(targets 'my build')" mix
incremental=$(objects 'my build')
cmake --build 'my build' --clean-first
equal "$(objects 'my build')" "$incremental"
