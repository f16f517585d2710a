/* Fixed-width digits in a base that each caller passes as a constant.  The branches go alike for
   all of them; only the divisor differs.  */
#include "../kernel.h"

enum { VALUES = 512, DIGITS = 6 };

SHARED uint64_t spell(const uint32_t *values, char *text, uint32_t base)
{
    uint64_t check = 0;
    for (size_t i = 0; i < VALUES; i++) {
        uint32_t rest = values[i];
        for (int place = DIGITS; place-- > 0; rest /= base)
            text[i * DIGITS + place] = "0123456789abcdefghijklmnopqrstuvwxyz"[rest % base];
        check = check * 3 + rest % (base + 1) + (unsigned char)text[i * DIGITS];
    }
    return check;
}

static uint32_t values[VALUES];
static char decimal[VALUES * DIGITS], dozenal[VALUES * DIGITS], short_form[VALUES * DIGITS];

int main(int argc, char **argv)
{
    long rounds = start(argc, argv);
    for (size_t i = 0; i < VALUES; i++)
        values[i] = next_random();
    uint64_t sum = 0;
    for (long round = 0; round < rounds; round++) {
        values[round % VALUES] = next_random();
        sum += spell(values, decimal, 10);
        sum += spell(values, dozenal, 12);
        sum += spell(values, short_form, 36);
        sum = sum * 31 + decimal[round % VALUES] + dozenal[round % VALUES] + short_form[round % VALUES];
    }
    return finish(sum);
}
