# A plugin built for another GCC gives both versions, and does not crash it.
# shellcheck shell=bash source=testsuite/plugin.bash
. "$TESTSUITE/plugin.bash"
ours=$("$CC" -dumpfullversion)
tried=0
for other in gcc gcc-{11..16}; do
  theirs=$("$other" -dumpfullversion 2>/dev/null) || continue
  [ "$theirs" != "$ours" ] || continue
  exits 1 "$other" "$PLUGIN" -x c -c /dev/null
  has "built with GCC $ours .*the compiler is GCC $theirs .*TARGET_GCC" err
  lacks 'internal compiler' err
  tried=$((tried + 1))
done
[ $tried != 0 ] || skip "no other GCC is installed"
