/* TEST:
train -lm
optimise "$ARG-force=select" -lm
for name in through_null other_member; do
  pgolens decisions --json --function $name . | holds 'any(.decisions[]; .action == "select")'
done
equal "$(./prog)" "raised 0"
*/
/* An arm that is not taken must raise no flag, though its operands read as a signalling NaN. */
#include <fenv.h>
#include <stdio.h>

enum { COUNT = 64 };
static const unsigned long long signalling = 0x7ff4000000000001;

static struct value {
    int is_real;
    const double *pointer;
    union {
        double real;
        unsigned long long bits;
    };
} values[COUNT];

__attribute__((noipa)) static void soil_stack(void)
{
    volatile unsigned long long frame[64];
    for (int i = 0; i < 64; i++)
        frame[i] = signalling;
}

__attribute__((noipa)) static double through_null(const double *pointer, double otherwise)
{
    return pointer ? *pointer * 0.5 : otherwise;
}

__attribute__((noipa)) static double other_member(struct value *value, double by, double *copy)
{
    double real = *copy = value->real;
    return value->is_real ? real / by : by;
}

int main(void)
{
    static const double three = 3;
    for (int i = 0; i < COUNT; i++)
        values[i] = i % 3 ? (struct value){1, &three, {i}} : (struct value){.bits = signalling};
    feclearexcept(FE_ALL_EXCEPT);
    for (int i = 0; i < COUNT; i++) {
        double copy = 0;
        soil_stack();
        through_null(values[i].pointer, 1);
        other_member(&values[i], 2, &copy);
    }
    printf("raised %d\n", fetestexcept(FE_INVALID));
}
