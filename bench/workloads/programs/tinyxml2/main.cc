// Parses, visits, queries, clones and prints the XML FILE, ROUNDS times; prints a checksum.
#include "tinyxml2.h"

using namespace tinyxml2;

struct Census : XMLVisitor {
    unsigned sum = 0;

    void add(unsigned value) { sum = sum * 31 + value; }

    bool VisitEnter(const XMLElement &element, const XMLAttribute *attribute) override
    {
        add(element.Name()[0]);
        for (; attribute; attribute = attribute->Next())
            add(strlen(attribute->Value()));
        return true;
    }

    bool Visit(const XMLText &text) override
    {
        add(strlen(text.Value()));
        return true;
    }
};

int main(int argc, char **argv)
{
    if (argc != 3)
        return 2;
    Census census;
    for (int rounds = atoi(argv[2]); rounds > 0; rounds--) {
        XMLDocument document, copy;
        if (document.LoadFile(argv[1]) != XML_SUCCESS)
            return 1;
        document.Accept(&census);
        for (XMLElement *item = document.RootElement()->FirstChildElement("item"); item;
             item = item->NextSiblingElement("item"))
            if (XMLElement *title = item->FirstChildElement("title"))
                title->SetAttribute("rank", item->IntAttribute("id") % rounds);
        document.DeepCopy(&copy);
        XMLPrinter printer;
        copy.Print(&printer);
        for (int i = 0; i < printer.CStrSize(); i += 61)
            census.add((unsigned char)printer.CStr()[i]);
    }
    printf("%08x\n", census.sum);
}
