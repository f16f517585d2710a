# Decisions of any kind are listed, and calls are totalled by percentile band.
# shellcheck shell=bash source=testsuite/cli/common.bash
. "$TESTSUITE/cli/common.bash"

dumps=$TESTSUITE/cli/recorded

pgolens decisions --json "$dumps" >all.json
holds '[.decisions[].count] == [1000000, 600000, 90000, 5000, 200, 30]' <all.json
holds '.decisions[0] | .kind == "call" and .action == "promoted" and .file == "shapes.cc" and
  .line == 12 and .function == "total(Shape**, int)" and .percentile == 42.5 and
  (.targets[1] | .name == "Box<int>::area() const" and .count == 200000 and .promoted)' <all.json
holds '.indirect_calls | .executed == 1005030 and .removed == 904000 and
  [.bands[] | [.up_to, .removed]] == [[99, 900000], [99.9, 0], [99.99, 4000], [100, 0]]' <all.json

lines() { pgolens decisions --json "$@" "$dumps" | jq -c '[.decisions[].line]'; }
equal "$(lines --kind call --action left)" '[44]'
equal "$(lines --action peeled)" '[50]'
equal "$(lines --function 'largest(' --top 1)" '[25]'
equal "$(lines --file events.h)" '[40,44]'
exits 2 pgolens decisions --kind cal "$dumps"
has "must be call, .* not 'cal'" err

pgolens decisions "$dumps" >table
has 'miss rate 48\.0%, select cost 4' table
has 'select \(undone\)' table
has '70\.0% Circle::area\(\) const: promoted, inlined' table
has '^Indirect calls removed: 904,000 of 1,005,030 executed \(89\.9%\)' table
has '^up to 99\.99 +1 +1 +5,000 +4,000 +0\.4%' table
