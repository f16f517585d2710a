# A link that lacks the plugin is found, even after one that had it.
# shellcheck shell=bash disable=SC2119
# shellcheck source=testsuite/profiles/common.bash
. "$TESTSUITE/profiles/common.bash"
trained -flto
"$CC" -O2 -flto -c main.c ops.c "${USE[@]}"
"$CC" -O2 -flto main.o ops.o -o prog
finds lto-link 'link line'
"$CC" -O2 -flto main.o ops.o "$PLUGIN" -o prog
is_clean
"$CC" -O2 -flto -c main.c ops.c "${USE[@]}"
"$CC" -O2 -flto main.o ops.o -o prog
finds lto-link 'link line'
