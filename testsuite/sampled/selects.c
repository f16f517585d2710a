/* TEST:
. "$TESTSUITE/sampled/common.bash"
# samples TAKEN: of 100000 trips, that many go through the arm.
samples() {
  {
    header 1 fold
    top fold 5 0
    line 1 10
    line 2 100000
    line 3 100000
    line 4 "$1"
    line 6 10
    footer
  } >raw
}
decision() {
  pgolens decisions --json --kind select --function fold . | holds ".decisions[0] | $1"
}

samples 50000
build_from_samples "$ARG-select-model=basic"
decision '.action == "select" and .count > 90000 and .count < 110000'
instructions fold | has '\b(cmov|csel)'
build_from_samples "$ARG-select-model=basic" -flto
decision '.action == "select" and .count > 90000 and .count < 110000'
instructions fold | has '\b(cmov|csel)'

samples 100
build_from_samples "$ARG-select-model=basic"
decision '.action == "branch"'
instructions fold | lacks '\b(cmov|csel)'

build_from_samples "$ARG-select-cutoff=0"
decision '.reason == "outside select-cutoff"'
*/
/* With samples, the edge probabilities choose between branch and select. */
#include <stdio.h>

__attribute__((noipa)) unsigned fold(const unsigned *items, int count, unsigned sum)
{
    for (int i = 0; i < count; i++) {
        if (items[i] & 1)
            sum = sum * 3 + 7;
    }
    return sum;
}

int main(void)
{
    unsigned items[100];
    for (unsigned i = 0; i < 100; i++)
        items[i] = i * i / 7;
    printf("%u\n", fold(items, 100, 1));
    return 0;
}
