#include "pgolens/percent.h"

#include <stdio.h>

enum { ONE_PERCENT = PGOLENS_PERCENT_ALL / 100 };

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

bool pgolens_percent_parse(const char *text, pgolens_percent *percent)
{
    uint32_t value = 0;
    bool has_digit = false;
    for (; is_digit(*text) && value <= PGOLENS_PERCENT_ALL; text++, has_digit = true)
        value = value * 10 + (uint32_t)(*text - '0') * ONE_PERCENT;
    if (*text == '.') {
        text++;
        for (uint32_t place = ONE_PERCENT / 10; place && is_digit(*text); place /= 10) {
            value += (uint32_t)(*text++ - '0') * place;
            has_digit = true;
        }
    }
    if (*text || !has_digit || value > PGOLENS_PERCENT_ALL)
        return false;
    *percent = value;
    return true;
}

char *pgolens_percent_format(pgolens_percent percent, char text[PGOLENS_PERCENT_TEXT_SIZE])
{
    int length = snprintf(text, PGOLENS_PERCENT_TEXT_SIZE, "%u.%04u", percent / ONE_PERCENT,
                          percent % ONE_PERCENT);
    while (text[length - 1] == '0')
        length--;
    text[length - (text[length - 1] == '.')] = '\0';
    return text;
}
