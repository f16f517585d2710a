# The programs that configure and CMake try are not the project's.
# shellcheck shell=bash disable=SC2119
# shellcheck source=testsuite/profiles/common.bash
. "$TESTSUITE/profiles/common.bash"
trained
mkdir -p CMakeFiles/3.25.1/CompilerIdC
echo 'int main(void) { return 0; }' | tee conftest.c >CMakeFiles/3.25.1/CompilerIdC/CMakeCCompilerId.c
"$CC" conftest.c "${GENERATE[@]}" -o conftest && ./conftest
(cd CMakeFiles/*/CompilerIdC && "$CC" ./*.c "${USE[@]}" -w)
build "${USE[@]}"
is_clean
pgolens check --json . | holds '.profiles == 2 and .dumps == 2 and .remarks == []'
