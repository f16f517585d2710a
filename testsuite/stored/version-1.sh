# What users stored in version 1 of each format still opens whole.  Never record these files again:
# a new version gets a folder of its own.
# shellcheck shell=bash
cp "$TESTSUITE"/stored/version-1/* .

pgolens summary --json --cutoff 50 . | holds '.cutoffs[0].min_count == 50380 and .left_out == []'
pgolens contexts --json . | holds '[.contexts[].max_count] | contains([101000, 2000])'
pgolens decisions --json . | holds 'any(.decisions[]; .action == "promoted" and .count == 49862)'
pgolens guesses --json . | holds 'any(.guesses[]; .function == "walk")'
pgolens merge -o doubled "$TESTSUITE/stored/version-1:2"
pgolens summary --json --cutoff 50 doubled | holds '.cutoffs[0].min_count == 100760'

# Only the GCC that wrote a profile reads it.
[ "$("$CC" -dumpfullversion)" = 12.2.0 ] || exit 0
rm -r program.c.pgolens doubled
"$CC" -O2 -c program.c -fprofile-use "$PLUGIN" "$ARG-contexts" "$ARG-summary=program.summary" "$ARG-dump"
has 'cutoff "hot" 99.9%: counts from 1000' program.c.pgolens
pgolens decisions --json . | holds '[.decisions[].action] | contains(["promoted", "cloned"])'
