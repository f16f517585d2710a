# An edited function keeps its counts, its call targets and its measured predictability.
# shellcheck shell=bash source=testsuite/stale/common.bash
. "$TESTSUITE/stale/common.bash"
insert toss 'if (flag) puts("never");'
insert trip 'if (flag) flag = 2;'
for source in -O2 "$PACK"; do
  quietly "$source"
  section walk | has '^ function [0-9]+ ran in training, inferred with 100% matched'
  section walk | has 'cnt: 50000 at .*program.c:35'
  section twice | has '^ function [0-9]+ ran in training$'
  pgolens decisions --json --function walk . |
    holds 'any(.decisions[].targets[]?; .name == "twice" and .count == 45000 and .promoted)'
  pgolens decisions --json --kind select --function toss . |
    holds 'any(.decisions[]; .miss_rate > 0.45 and (.reason | test("measured") | not))'
  share inferred | has '^9[0-9]$'
  equal "$(share lost)" 0
  # toss is no longer pure, so for GCC the call of it now ends a block of main.
  equal "$(cat ./*.pgolens | sed -n 's/^ stale .*"\(.*\)".*/\1/p' | xargs)" 'walk toss main'

  quietly "$source" "$ARG-stale=drop"
  section walk | has 'did not match its profile'
  equal "$(share inferred)" 0
  share lost | has '^9[0-9]$'
  for flag in "$ARG-stale=error" -Werror=coverage-mismatch; do
    exits 1 compile "$PLUGIN" -fprofile-use "$source" "$flag"
    has "error: .*function .walk. does not match.*$flag" err
    equal "$(count_of error: err)" 3
  done
  quietly "$source" -Werror=coverage-mismatch "$ARG-stale=match"
done
