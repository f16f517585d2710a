/* Decodes each image FILE, ROUNDS times, and prints a checksum of the pixels. */
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_JPEG
#define STBI_ONLY_PNG
#include "stb_image.h"

int main(int argc, char **argv)
{
    if (argc < 3)
        return 2;
    unsigned sum = 0;
    for (int rounds = atoi(argv[1]); rounds > 0; rounds--)
        for (int file = 2; file < argc; file++) {
            int width, height, channels;
            stbi_uc *pixels = stbi_load(argv[file], &width, &height, &channels, 4);
            if (!pixels)
                return 1;
            for (int i = rounds; i < width * height * 4; i += 37)
                sum = sum * 31 + pixels[i];
            stbi_image_free(pixels);
        }
    printf("%08x\n", sum);
    return 0;
}
