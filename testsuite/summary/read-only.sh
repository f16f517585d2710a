# A tree that cannot be written gives the same object, with its cache or without.
# shellcheck shell=bash disable=SC2119
# shellcheck source=testsuite/profiles/common.bash
. "$TESTSUITE/profiles/common.bash"
need_unprivileged
copy_program
build "$PLUGIN" -fprofile-generate="$PWD/data" && ./prog
object() {
  exits 0 unprivileged "$CC" -O2 -c ops.c "$PLUGIN" -fprofile-use="$PWD/data" "$ARG-dump" "$ARG-hot=99"
  cksum <ops.o && cutoffs ops.*pgolens
}
settle
chmod a-w data
bare=$(object)
[ ! -s err ]
[ ! -e "data/$CACHE" ]
chmod u+w data
equal "$(object)" "$bare"
chmod a-w data "data/$CACHE"
equal "$(object)" "$bare"

chmod u+w data
chmod 0 data/*main.gcda
object >/dev/null
has 'note: .*main.gcda.*Permission denied' err
chmod 644 data/*main.gcda
equal "$(object)" "$bare"
