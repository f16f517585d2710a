# An instrumented static library links where it is another's PRIVATE dependency, under old policies.
# shellcheck source=testsuite/builds/common.bash
. "$TESTSUITE/builds/common.bash"
need cmake cmake
mkdir source
cat >source/CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.16)
project(nested C)
find_package(pgolens REQUIRED)
add_library(inner STATIC inner.c)
pgolens_enable(inner)
add_library(outer STATIC outer.c)
target_link_libraries(outer PRIVATE inner)
add_executable(tool main.c)
target_link_libraries(tool outer)
END
echo 'int inner(void) { return 0; }' >source/inner.c
echo 'int inner(void); int outer(void) { return inner(); }' >source/outer.c
echo 'int outer(void); int main(void) { return outer(); }' >source/main.c
mkdir 'my plugin'
cp "$BUILD"/pgolens{,.so} 'my plugin'
build_cmake source build generate -DPGOLENS_PLUGIN="$PWD/my plugin/pgolens.so"
build/tool
[ -s build/CMakeFiles/inner.dir/inner.c.gcda ]
