# A CMake tree that was trained elsewhere, with Ninja and a shared library: statics keep their counts.
# shellcheck source=testsuite/builds/common.bash
. "$TESTSUITE/builds/common.bash"
need cmake cmake
need ninja ninja-build
options=(-G Ninja -DBUILD_SHARED_LIBS=ON)
mkdir old
copy_example cmake old/calc
build_cmake old/calc old/trained generate "${options[@]}"
old/trained/calc amxam 10000
build_cmake old/calc old/trained use
in_place=$(objects old/trained)

mv old new
build_cmake new/calc build use "${options[@]}" -DPGOLENS_PROFILES=new/trained
calculates build/calc
equal "$(objects build)" "$in_place"
equal "$(targets build)" "add mix multiply"
pgolens check --json build | holds '.problems == [] and .used_share == 1'
cmake --build build | lacks Building

tick
sed -i 's/return value + 12345;/while (value % 7)\n        value *= 3;\n    return value;/' \
  new/calc/src/operations.c
cmake --build build
grep -r --include='*.pgolens' -h '^ function ' build | has 'ran in training, inferred'
