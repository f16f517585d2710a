# Asking what the plugin did changes no byte of the code, and nor does -g.
# shellcheck shell=bash source=testsuite/plugin.bash
. "$TESTSUITE/plugin.bash"
use_case call-traps
train
compile "$PLUGIN" -fprofile-use
mv prog quiet
equal "$(find . -name '*.pgolens')" ''
compile "$PLUGIN" -fprofile-use "$ARG-dump" "$ARG-misexpect" -fopt-info-all=remarks
cmp prog quiet

rm ./*.gcda
use_case select-traps
SOURCES=(main.c)
train
compile "$PLUGIN" -fprofile-use
mv prog quiet
compile "$PLUGIN" -fprofile-use "$ARG-dump" -g
cmp <(objdump -d prog | tail -n +3) <(objdump -d quiet | tail -n +3)
