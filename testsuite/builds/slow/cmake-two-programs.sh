# Training a second program 1,000 times longer changes no byte of the first, even under -g.
# shellcheck source=testsuite/builds/common.bash
. "$TESTSUITE/builds/common.bash"
need cmake cmake
copy_example cmake calc
cat >>calc/CMakeLists.txt <<'END'
add_executable(second src/main.c src/operations.c src/run.c)
pgolens_enable(second)
pgolens_enable(steps hot=99)
END
build_cmake calc build generate -DCMAKE_BUILD_TYPE=RelWithDebInfo
cp build/second trainer
build/calc amxam 10000
./trainer amxam 10000
build_cmake calc build use
mkdir before && cp build/calc build/second before

tick
./trainer xxxxa 10000000
cmake --build build | has 'Linking C executable calc'
cmp before/calc build/calc
exits 1 cmp before/second build/second
