/* TEST:
train
optimise "$ARG-force=select"
pgolens decisions --json --function count_marked . | holds 'any(.decisions[]; .action == "select")'
equal "$(./prog)" 32
*/
/* GCC turns a select of a bool and a constant into an OR, which lets a garbage byte through. */
#include <stdbool.h>
#include <stdio.h>

__attribute__((noipa)) static void soil_stack(void)
{
    volatile unsigned long frame[64];
    for (int i = 0; i < 64; i++)
        frame[i] = ~0UL / 255 * 0xa6;
}

static volatile bool last_marked;

__attribute__((noipa)) static unsigned long count_marked(const bool *mark)
{
    bool marked = true;
    if (mark)
        marked = *mark;
    last_marked = marked;
    return marked;
}

/* Puts the next frame well inside what was soiled. */
__attribute__((noipa)) static unsigned long from_deeper(const bool *mark)
{
    volatile unsigned long frame[16];
    frame[0] = count_marked(mark);
    return frame[0];
}

int main(void)
{
    static const bool unmarked = false;
    unsigned long total = 0;
    for (int i = 0; i < 64; i++) {
        soil_stack();
        total += from_deeper(i % 2 ? &unmarked : NULL);
    }
    printf("%lu\n", total);
}
