# Training needs no link flag, however the program is compiled and linked.
# shellcheck shell=bash source=testsuite/plugin.bash
. "$TESTSUITE/plugin.bash"
SOURCES=("$TESTSUITE"/programs/{toss_main,coin}.c)
for mode in -static -static-pie '-fno-pie -no-pie' '-fPIC -fvisibility=hidden' -masm=intel -pipe \
  '-ffunction-sections -fdata-sections -Wl,--gc-sections' '-flto -flto-partition=max' \
  -fprofile-update=atomic; do
  read -ra flags <<<"$mode"
  rm -f ./*.gcda ./*.pgolens
  # Not every toolchain has every mode.
  { compile "${flags[@]}" -fprofile-generate && ./prog; } >/dev/null 2>&1 || continue
  rm ./*.gcda
  echo "with $mode"
  train "${flags[@]}"
  optimise "${flags[@]}"
  tossed 10000
done
