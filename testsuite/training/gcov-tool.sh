# What gcov-tool makes of profiles trained with the plugin still serves the plugin, and stock GCC.
# shellcheck shell=bash source=testsuite/plugin.bash
. "$TESTSUITE/plugin.bash"
tool=$(sibling gcov-tool)
command -v "$tool" || skip "no $tool"
SOURCES=("$TESTSUITE"/programs/{toss_main,coin}.c)
train
mkdir ../run && mv ./*.gcda ../run && cp -r ../run ../again
# serves FOLDER TIMES
serves() {
  cp "$1"/*.gcda .
  compile -fprofile-use -Werror
  optimise -Werror
  tossed "$2"
  pgolens check --json . | holds '.problems == []'
}
"$tool" merge -o ../sum ../run ../again
serves ../sum 20000
