/* TEST:
train
optimise -fdump-tree-optimized
# GCC 11 and 12 give each test of a lowered switch the count of the whole switch.
tests_at_full_count() {
  awk '/^;; Function dispatch/, /^}/' ./*.optimized | grep -c '\[count: 100000\]'
}
[ "$(tests_at_full_count)" -le 2 ] || fail "only the first test and the return run every time"
if [ "$GCC_MAJOR" -le 12 ]; then
  pgolens decisions --json . | holds 'any(.decisions[]; .action == "recounted")'
  optimise -fdump-tree-optimized "$ARG-layout=off"
  [ "$(tests_at_full_count)" -gt 2 ] || fail "there was nothing to mend"
fi
*/
#include <stdio.h>

static volatile int sink;

__attribute__((noipa)) void dispatch(int tag)
{
    switch (tag) {
    case 6:
        sink += 1;
        break;
    case 220:
        sink *= 3;
        break;
    case 3800:
        sink ^= 9;
        break;
    default:
        sink = 0;
    }
}

int main(void)
{
    for (int i = 0; i < 100000; i++)
        dispatch(i % 10 ? 6 : i % 30 ? 220 : 3800);
    printf("%d\n", sink);
}
