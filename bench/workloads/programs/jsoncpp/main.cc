// Parses, walks, copies, edits and writes the JSON FILE, ROUNDS times; prints a checksum.
#include <cstdio>
#include <cstdlib>
#include <memory>

#include "json/json.h"

static char input[8 << 20];

static unsigned walk(const Json::Value &value)
{
    if (value.isString())
        return value.asString().size();
    if (value.isBool())
        return value.asBool();
    if (value.isNumeric())
        return value.asInt64();
    unsigned sum = value.size();
    for (const Json::Value &child : value)
        sum = sum * 31 + walk(child);
    return sum;
}

int main(int argc, char **argv)
{
    FILE *file = argc == 3 ? fopen(argv[1], "rb") : nullptr;
    if (!file)
        return 2;
    size_t size = fread(input, 1, sizeof input, file);
    std::unique_ptr<Json::CharReader> reader(Json::CharReaderBuilder().newCharReader());
    Json::StreamWriterBuilder writer;
    unsigned sum = 0;
    for (int rounds = atoi(argv[2]); rounds > 0; rounds--) {
        Json::Value posts, chosen;
        if (!reader->parse(input, input + size, &posts, nullptr))
            return 1;
        sum = sum * 31 + walk(posts);
        for (const Json::Value &post : posts)
            if (post["public"].asBool())
                chosen.append(post)["rank"] = post["user"]["followers"].asInt() % rounds;
        writer["indentation"] = rounds % 2 ? "" : "  ";
        std::string output = Json::writeString(writer, chosen);
        for (size_t i = 0; i < output.size(); i += 61)
            sum = sum * 31 + (unsigned char)output[i];
    }
    printf("%08x\n", sum);
}
