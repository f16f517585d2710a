# Version 2 of the contexts, which tells what constant arguments save, still opens whole.  Never
# record it again.
# shellcheck shell=bash
cp -r "$TESTSUITE"/stored/{contexts-2,version-1} .

pgolens merge -o doubled contexts-2:2
pgolens pack -o program.pgo contexts-2
for profile in contexts-2 doubled program.pgo; do
  pgolens contexts --json "$profile" |
    holds '[.contexts[].reason] == [range(2) | "its constant arguments simplify it"]'
done

# Merging writes version 1 as version 2, and loses none of it.
pgolens merge -o once version-1
pgolens merge -o twice once version-1
pgolens contexts --json twice | holds '[.contexts[].max_count] | contains([202000, 4000])'

# Only the GCC that wrote a profile reads it.
[ "$("$CC" -dumpfullversion) $("$CC" -dumpmachine)" = '12.2.0 x86_64-linux-gnu' ] || exit 0
cd contexts-2 || exit
"$CC" -O2 -c program.c -fprofile-use "$PLUGIN" "$ARG-contexts" "$ARG-dump"
pgolens decisions --json --kind context . | holds '[.decisions[].action] == ["cloned", "cloned"]'
