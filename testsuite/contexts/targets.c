/* TEST:
. "$TESTSUITE/contexts/common.bash"
train "$CONTEXTS"
equal "$(calls_in 'main repeat')" '1000 1000 1000'
pgolens contexts . | has '^[0-9.]+% +1,000 .* repeat .*targets.c:[0-9]+ +cloned: its profile'

optimise "$CONTEXTS"
equal "$(cloned | uniq -c | xargs)" '3 main -> repeat'
pgolens decisions --json --kind call . | holds '[.decisions[] | select(.action == "promoted")
  | .targets] | length == 3 and all(length == 1 and .[0].count == 200000)'
# Each copy has its own step inline, and the original has no counts left.
rotating=0
for copy in $(nm prog | grep -o 'repeat\.context.*' | grep -v cold); do
  instructions "$copy" >code
  if grep -Eq '\b(rol|ror)\b' code; then rotating=$((rotating + 1)); fi
done
equal "$rotating" 1
"$CC" -O2 "$PLUGIN" "$CONTEXTS" -fprofile-use -S "$SOURCE" -dumpbase prog-targets -o prog-targets.s
awk '/\.section|\.text/ { section = $0 } /^repeat:/ { print section }' prog-targets.s | has unlikely

pgolens report -o report.html .
has '"path": ?\["main", ?"repeat"\]' report.html

# The same object from a summary file, and no copy at a cutoff that takes nothing.
cp prog from-tree
pgolens summary -o all.summary . >/dev/null
optimise "$CONTEXTS" "$ARG-summary=all.summary"
cmp prog from-tree
pgolens contexts --json all.summary | holds '.copies == 3'
optimise "$CONTEXTS" "$ARG-hot=0"
equal "$(cloned)" ''
*/
#include <stdio.h>

#include "steps.h"

int first = 0, second = 1, third = 2;

int main(void)
{
    unsigned value = 1;
    for (int i = 0; i < 1000; i++)
        value = repeat(first, value) + repeat(second, value + 1) + repeat(third, value + 2);
    printf("%u\n", value);
    return 0;
}
