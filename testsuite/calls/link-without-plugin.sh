# Either unit may be built without the plugin, without a profile, or with other arguments.
# shellcheck source=testsuite/calls/links.bash
. "$TESTSUITE/calls/links.bash"

prepare -fpie
"$CC" -O2 -c target.c
prints trained ./*.o
with_plugin "$ARG-icp-cross-unit=off" target.c
nm target.o | lacks pgolens
prints trained ./*.o
with_plugin target.c
without_plugin caller.c
prints trained ./*.o
with_plugin "$ARG-icp-cross-unit=off" caller.c
nm caller.o | lacks pgolens
has 'icp-cross-unit is off' caller.c.pgolens
