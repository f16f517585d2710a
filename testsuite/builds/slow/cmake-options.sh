# The CMake package: its errors, -flto, a library in a subfolder, and profiles from another folder.
# shellcheck source=testsuite/builds/common.bash
. "$TESTSUITE/builds/common.bash"
need cmake cmake
copy_example cmake calc
mkdir calc/steps
echo 'add_library(steps ../src/operations.c ../src/run.c)
pgolens_enable(steps icp-targets=1)' >calc/steps/CMakeLists.txt
sed -i 's/^add_library.*/add_subdirectory(steps)/; /^pgolens_enable(steps/d' calc/CMakeLists.txt
refuses() {
  exits 1 configure_cmake "${@:2}"
  xargs -0 <err | tr -s '\n ' ' ' | has "$1"
}

build_cmake calc build off -DCMAKE_INTERPROCEDURAL_OPTIMIZATION=ON
calculates build/calc
equal "$(find build -name '*.gcda')" ""
refuses "PGOLENS_MODE is 'on'; it may be off, generate or use" calc build on
refuses 'gives no summary: build with PGOLENS_MODE=generate' calc build use
refuses 'may not hold this build folder' calc build use -DPGOLENS_PROFILES=.

# Through a link, and with a name that is a pattern to CMake.
mkdir 'train[1]'
ln -s 'train[1]' train
build_cmake calc train generate -DCMAKE_INTERPROCEDURAL_OPTIMIZATION=ON
train/calc aaamm 10000
build_cmake calc build use -DPGOLENS_PROFILES=train
calculates build/calc
equal "$(targets build)" add

tick
train/calc x 10000000
cmake --build build
equal "$(targets build)" mix

# The copies go with the mode, and counts that were trained here are never replaced.
build_cmake calc build generate
equal "$(find build -name '*.gcda')" ""
calculates build/calc
refuses 'would replace .* which was trained here' calc build use
build_cmake calc build use -DPGOLENS_PROFILES=
calculates build/calc
