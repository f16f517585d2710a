#include "../input.h"
#include "cJSON.h"

static int one_round(size_t size, int round)
{
    cJSON *parsed = cJSON_ParseWithLength(input, size), *copy = cJSON_Duplicate(parsed, 1);
    char *text = round % 2 ? cJSON_Print(copy) : cJSON_PrintUnformatted(copy);
    if (!text)
        return 1;
    add_to_checksum(text, strlen(text));
    free(text);
    cJSON_Delete(copy);
    cJSON_Delete(parsed);
    return 0;
}
