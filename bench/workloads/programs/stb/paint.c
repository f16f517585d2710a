/* paint PREFIX SEED WIDTH HEIGHT: writes a photograph-like picture and a poster-like one, as JPEG
 * and PNG. */
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_PERLIN_IMPLEMENTATION
#include "stb_image_write.h"
#include "stb_perlin.h"

static const char *path(const char *prefix, const char *suffix)
{
    static char text[256];
    snprintf(text, sizeof text, "%s-%s", prefix, suffix);
    return text;
}

int main(int argc, char **argv)
{
    if (argc != 5)
        return 2;
    int seed = atoi(argv[2]), width = atoi(argv[3]), height = atoi(argv[4]);
    unsigned char *photo = malloc(width * height * 3), *poster = malloc(width * height * 4);
    for (int i = 0; i < width * height; i++) {
        float x = i % width / 90.f, y = i / width / 90.f;
        float shape = stb_perlin_noise3(x, y, seed + .5f, 0, 0, 0);
        float texture =
            stb_perlin_fbm_noise3(3 * x, 3 * y, seed + .3f, 2, .7f, 5) * (shape > 0 ? 70 : 12);
        for (int c = 0; c < 3; c++) {
            int tint = 128 + 110 * stb_perlin_noise3(x / 2, y / 2,
                                                     seed * 7.1f + c + (shape > 0) * 3, 0, 0, 0);
            photo[3 * i + c] = fminf(255, fmaxf(0, tint + texture));
            poster[4 * i + c] = photo[3 * i + c] & 0xe0;
        }
        poster[4 * i + 3] = shape > -.3f ? 255 : 0;
    }
    return !(stbi_write_jpg(path(argv[1], "fine.jpg"), width, height, 3, photo, 95) &&
             stbi_write_jpg(path(argv[1], "medium.jpg"), width, height, 3, photo, 85) &&
             stbi_write_jpg(path(argv[1], "poster.jpg"), width, height, 4, poster, 70) &&
             stbi_write_png(path(argv[1], "photo.png"), width, height, 3, photo, 0) &&
             stbi_write_png(path(argv[1], "poster.png"), width, height, 4, poster, 0));
}
