# examples/make: a shared library and its program, trained again when a source changes.
# shellcheck source=testsuite/builds/common.bash
. "$TESTSUITE/builds/common.bash"
copy_example make
build() { make CFLAGS='-O2 -Werror' PLUGIN="$BUILD/pgolens.so" "$@"; }
build
calculates ./calc
equal "$(targets .)" "add mix multiply"
pgolens check --json . | holds '.problems == [] and .used_share == 1'
pgolens summary --json . | holds '.programs == 1 and .units == 3'
equal "$(nm -D --defined-only libcalc.so | awk '$2 == "T" { print $3 }' | xargs)" "calc_find calc_run"
build -q

tick
touch src/run.c
build TRAINING='x 100000'
calculates ./calc
equal "$(targets .)" mix
