/* A pixel converter that is well over GCC's inline size limits, and that shrinks to a few
   instructions with the constant description that each of its three callers passes.  */
#include "../kernel.h"

enum layout { RGB888, BGR888, RGB565, RGB555, RGB444, RGB332, GREY8, YUV888 };

struct conversion {
    enum layout from, to;
    int invert, gamma, sepia, levels;
};

static inline uint32_t clamp(int value)
{
    return value < 0 ? 0 : value > 255 ? 255 : value;
}

SHARED uint32_t convert(uint32_t pixel, const struct conversion *how)
{
    int r, g, b;
    switch (how->from) {
    case RGB888:
        r = pixel >> 16 & 255, g = pixel >> 8 & 255, b = pixel & 255;
        break;
    case BGR888:
        b = pixel >> 16 & 255, g = pixel >> 8 & 255, r = pixel & 255;
        break;
    case RGB565:
        r = pixel >> 8 & 248, g = pixel >> 3 & 252, b = pixel << 3 & 248;
        break;
    case RGB555:
        r = pixel >> 7 & 248, g = pixel >> 2 & 248, b = pixel << 3 & 248;
        break;
    case RGB444:
        r = (pixel >> 8 & 15) * 17, g = (pixel >> 4 & 15) * 17, b = (pixel & 15) * 17;
        break;
    case RGB332:
        r = (pixel >> 5 & 7) * 36, g = (pixel >> 2 & 7) * 36, b = (pixel & 3) * 85;
        break;
    case GREY8:
        r = g = b = pixel & 255;
        break;
    default: {
        int y = pixel >> 16 & 255, u = (int)(pixel >> 8 & 255) - 128, v = (int)(pixel & 255) - 128;
        r = clamp(y + 359 * v / 256);
        g = clamp(y - (88 * u + 183 * v) / 256);
        b = clamp(y + 454 * u / 256);
    }
    }
    if (how->invert)
        r = 255 - r, g = 255 - g, b = 255 - b;
    if (how->gamma)
        r = r * r / 255, g = g * g / 255, b = b * b / 255;
    if (how->sepia) {
        int red = clamp((101 * r + 197 * g + 48 * b) >> 8),
            green = clamp((89 * r + 176 * g + 43 * b) >> 8);
        b = clamp((70 * r + 137 * g + 34 * b) >> 8), r = red, g = green;
    }
    if (how->levels) {
        int step = 256 / how->levels;
        r -= r % step, g -= g % step, b -= b % step;
    }
    switch (how->to) {
    case RGB888:
        return r << 16 | g << 8 | b;
    case BGR888:
        return b << 16 | g << 8 | r;
    case RGB565:
        return (r & 248) << 8 | (g & 252) << 3 | b >> 3;
    case RGB555:
        return (r & 248) << 7 | (g & 248) << 2 | b >> 3;
    case RGB444:
        return (r & 240) << 4 | (g & 240) | b >> 4;
    case RGB332:
        return (r & 224) | (g & 224) >> 3 | b >> 6;
    case GREY8:
        return (77 * r + 150 * g + 29 * b) >> 8;
    default:
        return clamp((77 * r + 150 * g + 29 * b) >> 8) << 16 |
               clamp(128 + (128 * b - 43 * r - 85 * g) / 256) << 8 |
               clamp(128 + (128 * r - 107 * g - 21 * b) / 256);
    }
}

enum { PIXELS = 1024 };
static uint32_t image[PIXELS], screen[PIXELS], negative[PIXELS], thumbnail[PIXELS];

static void draw_screen(void)
{
    static const struct conversion how = {.from = RGB888, .to = RGB565};
    for (size_t i = 0; i < PIXELS; i++)
        screen[i] = convert(image[i], &how);
}

static void draw_negative(void)
{
    static const struct conversion how = {.from = RGB565, .to = BGR888, .invert = 1};
    for (size_t i = 0; i < PIXELS; i++)
        negative[i] = convert(screen[i], &how);
}

static void draw_thumbnail(void)
{
    static const struct conversion how = {.from = BGR888, .to = RGB332, .levels = 8};
    for (size_t i = 0; i < PIXELS; i++)
        thumbnail[i] = convert(negative[i], &how);
}

int main(int argc, char **argv)
{
    long rounds = start(argc, argv);
    for (size_t i = 0; i < PIXELS; i++)
        image[i] = next_random();
    uint64_t sum = 0;
    for (long round = 0; round < rounds; round++) {
        image[round % PIXELS] = next_random();
        draw_screen();
        draw_negative();
        draw_thumbnail();
        sum = sum * 31 + thumbnail[next_random() % PIXELS];
    }
    return finish(sum);
}
