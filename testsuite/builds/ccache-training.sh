# An instrumented build that comes wholly from ccache leads to the same final objects.
# shellcheck source=testsuite/builds/common.bash
. "$TESTSUITE/builds/common.bash"
use_ccache
both_builds() {
  rm -rf calc && copy_example calc calc && cd calc
  for unit in main operations run; do
    ccache "$CC" -O2 "$PLUGIN" -fprofile-generate -c $unit.c -o $unit.o
  done
  equal "$(ccache_hits)" "$1"
  "$CC" -fprofile-generate ./*.o -o calc
  ./calc amxam 10000
  pgolens summary -o calc.summary . >/dev/null
  "$CC" -O2 -Werror "$PLUGIN" -fprofile-use "$ARG-summary=calc.summary" "$ARG-dump" -c main.c operations.c run.c
  equal "$(targets .)" "add mix multiply"
  cd ..
}
both_builds 0
first=$(objects calc)
both_builds 3
equal "$(objects calc)" "$first"
