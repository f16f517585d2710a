/* TEST:
train -lm
optimise "$ARG-force=select" -lm
pgolens decisions --json --function halve_if_less . | holds 'any(.decisions[]; .action == "select")'
equal "$(./prog)" "raised 0"
*/
/* isless raises no flag for a NaN, and neither may a select of reals that depends on it. */
#include <fenv.h>
#include <math.h>
#include <stdio.h>

__attribute__((noipa)) static double halve_if_less(double tested, double limit, double value)
{
    return isless(tested, limit) ? value * 0.5 : value;
}

int main(void)
{
    feclearexcept(FE_ALL_EXCEPT);
    for (int i = 0; i < 64; i++)
        halve_if_less(i % 3 ? (double)i : NAN, 32, 1);
    printf("raised %d\n", fetestexcept(FE_INVALID));
}
