# Meson, with generators that are built and run on the way.
# shellcheck shell=bash disable=SC2016,SC2034
PACKAGE=fribidi/bookworm APT='meson ninja-build'
CONFIGURE='meson setup -Ddocs=false -Doptimization=2 -Ddebug=false out'
MAKE='ninja -C out -j "$JOBS"'
WORKLOAD='for i in $(seq 500); do cat test/test_UTF-8_*.input; done | out/bin/fribidi >/dev/null'
CLEAN='ninja -C out clean'

run_tests() {
  meson test -C out --no-rebuild --timeout-multiplier 10 || true
  jq -r '"\(if .result == "OK" then "pass" else "fail" end) \(.name)"' out/meson-logs/testlog.json
}
