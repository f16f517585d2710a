# pgolens summary: cutoffs of the raw counters equal the rule's, and functions have names.
# shellcheck shell=bash disable=SC2119
# shellcheck source=testsuite/profiles/common.bash
. "$TESTSUITE/profiles/common.bash"
trained
for percent in 0 0.0001 50 90 99.9 99.9999 100; do
  wanted=$({ arcs main.gcda && arcs ops.gcda; } | tr -s ' ' '\n' | sort -rn | awk -v percent=$percent '
    $1 > 0 { counts[n++] = $1; total += $1 }
    END {
      for (i = 0; i < n && (taken < int(total * percent / 100) || counts[i] == least); i++)
        taken += least = counts[i]
      print "[" percent "," (i ? least : "null") "," i "]"
    }')
  equal "$(pgolens summary --json --weight counters --cutoff $percent . |
    jq -c '.cutoffs[0] | [.percent, .min_count, .counts]')" "$wanted"
done

pgolens summary --json --cutoff 50 . >json
holds '.units == 2 and .programs == 1 and .gcc.sum_max == 20000 and .gcc.min_count == 2' <json
holds '.cutoffs[0].counts + .cutoffs[0].only_gcc.counts == .gcc.counts' <json
holds '.functions[0] | [.function, .file, .line, .calls] == ["main", "main.c", 12, 1]' <json
holds '([.functions[].share] | add - 1 | fabs) < 1e-9' <json
pgolens summary --json --top 1 --file ops . | holds '[.functions[] | .function, .calls] == ["spin", 18000]'
pgolens summary . | has "GCC's own +2 "

rm ./*.gcda
build -fprofile-generate && ./prog
pgolens summary . | has 'main.gcda +\(function [0-9]+\)'
build "${USE[@]}"
pgolens summary . | has 'ops.c:8 +spin'
