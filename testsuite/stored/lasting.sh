# Version 2 of the unit map and version 1 of the packed profile still open whole, and still fit an
# edited source.  Never record them again.  They are version-1/program.c, trained with `contexts`.
# shellcheck shell=bash
cp -r "$TESTSUITE"/stored/{unit-map-2,pack-1/program.pgo} .

for profile in unit-map-2 program.pgo; do
  pgolens summary --json --cutoff 50 "$profile" | holds '.cutoffs[0].min_count == 50380 and .left_out == []'
  pgolens contexts --json "$profile" | holds '[.contexts[].max_count] == [101000, 2000]'
done
pgolens pack --json -o both.pgo unit-map-2 program.pgo | holds '.units == 1'
pgolens summary --json --cutoff 50 both.pgo | holds '.cutoffs[0].min_count == 100760'

# Only the GCC that wrote a profile reads it.
[ "$("$CC" -dumpfullversion) $("$CC" -dumpmachine)" = '12.2.0 x86_64-linux-gnu' ] || exit 0
mkdir packed
for folder in unit-map-2 packed; do
  sed 's/x = x \* 1664525.*/& if (x == 7) puts("seven");/' "$TESTSUITE/stored/version-1/program.c" >"$folder/program.c"
done
(cd unit-map-2 && "$CC" -O2 -c program.c -fprofile-use "$PLUGIN" "$ARG-dump")
(cd packed && "$CC" -O2 -c program.c -fprofile-use "$PLUGIN" "$ARG-dump" "$ARG-profile=../program.pgo")
for folder in unit-map-2 packed; do
  pgolens check --json --min-used 99 "$folder" | holds '.shares | .lost == 0 and .exact > 0.05 and .inferred > 0.85'
  pgolens decisions --json "$folder" | holds 'any(.decisions[]; .action == "promoted")'
done
