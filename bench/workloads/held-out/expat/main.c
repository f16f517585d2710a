#include "../input.h"
#include "expat.h"

static void on_element(void *data, const char *name, const char **attributes)
{
    add_to_checksum(name, 1);
    for (; *attributes; attributes++)
        add_to_checksum(*attributes, strlen(*attributes));
}

static void on_text(void *data, const char *text, int size)
{
    add_to_checksum(text, size);
}

static int one_round(size_t size, int round)
{
    XML_Parser parser = XML_ParserCreate(NULL);
    XML_SetHashSalt(parser, round + 1);
    XML_SetStartElementHandler(parser, on_element);
    XML_SetCharacterDataHandler(parser, on_text);
    int status = XML_Parse(parser, input, (int)size, 1);
    XML_ParserFree(parser);
    return status != XML_STATUS_OK;
}
