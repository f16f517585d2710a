/* TEST:
. "$TESTSUITE/contexts/common.bash"
train "$CONTEXTS"
optimise
for callee in by_value by_pointer innermost by_local; do
  instructions "$callee" | has '\b[usi]?div'
done

optimise "$CONTEXTS"
equal "$(cloned | uniq | paste -sd,)" 'main -> by_local,main -> by_pointer,main -> by_value,main -> hands_on,main -> hands_on -> innermost'
pgolens decisions --json --kind context --action cloned . |
  holds '[.decisions[] | select(.reason | endswith("its constant arguments simplify it"))] | length == 8'
objdump -d prog | awk '/^[0-9a-f]+ <.*\.context\./, /^$/' >copies.s
equal "$(count_of '>:$' <copies.s)" 10
awk '/^[0-9a-f]+ <(by_value|by_pointer|innermost)\./, /^$/' copies.s | lacks '\b[usi]?div'

pgolens pack -o app.pgo .
pgolens contexts --json app.pgo | holds '[.contexts[] | select(.action == "cloned")] | length == 10'
*/
/* Every callee's branches go alike for all its callers.  Only constants tell the contexts apart. */
#include <stdio.h>

enum { VALUES = 1000 };
unsigned values[VALUES], varying = 13;

struct scale {
    unsigned divisor, offset;
};

#define SUM(term)                                                                                  \
    unsigned sum = 0;                                                                              \
    for (int i = 0; i < VALUES; i++)                                                               \
        sum = (sum ^ (term)) + values[sum % 64];                                                   \
    return sum

#define SHARED __attribute__((noinline)) unsigned

/* Its dividends would be constants too, for another caller. */
SHARED by_value(const unsigned *dividends, int count, unsigned divisor)
{
    unsigned sum = 0;
    for (int i = 0; i < count; i++)
        sum = (sum ^ dividends[i] / divisor) + values[sum % 64];
    return sum;
}

SHARED by_pointer(const struct scale *scale)
{
    SUM(values[i] / scale->divisor + scale->offset);
}

SHARED by_local(const struct scale *scale)
{
    SUM(values[i] % scale->divisor + scale->offset);
}

SHARED innermost(unsigned divisor)
{
    SUM(values[i] % divisor);
}

SHARED hands_on(unsigned divisor)
{
    return innermost(divisor + 2) + 1;
}

/* Its constant takes no part in the work. */
SHARED gains_nothing(unsigned first)
{
    SUM(values[i] + first);
}

SHARED gets_no_constant(const struct scale *scale)
{
    SUM(values[i] / scale->divisor + 1);
}

__attribute__((noipa)) void read_scale(struct scale *scale)
{
    scale->divisor = varying++;
}

int main(void)
{
    static const struct scale tenths = {10, 1}, sevenths = {7, 2};
    struct scale ninths = {9, 3}, thirds = {3, 4};
    unsigned sum = 0;
    for (unsigned i = 0; i < VALUES; i++)
        values[i] = i * 2654435761U;
    for (unsigned round = 0; round < 20; round++) {
        values[round] = sum;
        sum += by_value(values, VALUES - round, 10) + by_value(values, VALUES - round, 7);
        sum += by_pointer(&tenths) + by_pointer(&sevenths);
        sum += by_local(&ninths) + by_local(&thirds) + hands_on(10) + hands_on(7);
        sum += gains_nothing(1) + gains_nothing(2);
        struct scale computed = {varying, 0}, read = {1, 0};
        read_scale(&read);
        sum += gets_no_constant(&computed) + gets_no_constant(&read);
    }
    printf("%u\n", sum);
}
