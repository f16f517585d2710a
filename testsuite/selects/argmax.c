/* TEST:
. "$TESTSUITE/selects/common.bash"
train
for model in basic latency; do
  optimise "$ARG-select-model=$model" "$ARG-mispredict=10"
  is_branch argmax
  optimise "$ARG-select-model=$model" "$ARG-mispredict=90"
  equal "$(actions argmax)" select
  instructions argmax | has cmov
done
optimise
is_branch argmax
optimise "$ARG-mispredict=90" "$ARG-select=off"
equal "$(actions argmax)" ""
optimise "$ARG-mispredict=90" "$ARG-select-cutoff=0"
pgolens decisions --json --kind select . |
  holds '.decisions[0] | .action == "left" and (.reason | test("cutoff"))'
*/
#include <stdio.h>
#include <stdlib.h>

enum { COUNT = 100000 };
static float values[COUNT];

__attribute__((noipa)) static int argmax(const float *a, int count)
{
    float max = a[0];
    int imax = 0;
    for (int i = 1; i < count; i++)
        if (a[i] > max) {
            max = a[i];
            imax = i;
        }
    return imax;
}

int main(void)
{
    for (int i = 0; i < COUNT; i++)
        values[i] = (float)(i * 7919 % COUNT);
    for (int i = 1; i <= 10; i++)
        printf("%d\n", argmax(values, COUNT / 10 * i));
}
