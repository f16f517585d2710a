# A CMake project, which calls the compiler by its full path and remembers what it learns.
# shellcheck shell=bash disable=SC2016 source=testsuite/drive/common.bash
. "$TESTSUITE/drive/common.bash"
need cmake cmake
project cmake source
configure='cmake -S source -B "$0" -DCMAKE_BUILD_TYPE=Release'
exits 0 pgolens train -- sh -c "$configure && cmake --build first && cd first && $WORK" first
has '^pgolens trained 3 units of the 3 compiled' out
equal "$(grep -rIlE 'pgolens(\.so|-)|gcov' first || [ $? = 1 ])" ""
nothing_left

# The instrumented folder beside it is no fault of this build.
exits 0 pgolens build -- sh -c "$configure && cmake --build second" second
used_whole second
calculates second/calc

exits 2 pgolens build -- cmake --build first
has 'compiled nothing.*--clean-first' err
cmake --build first --clean-first
calculates first/calc
nothing_left
