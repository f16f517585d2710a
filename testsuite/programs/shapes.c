/* Control flow of many shapes, with counts that are easy to work out. */
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>

#define APART __attribute__((noipa))

static volatile unsigned sink;
static jmp_buf escape;

APART void nest(unsigned rows, unsigned columns)
{
    for (unsigned row = 0; row < rows; row++)
        for (unsigned column = 0; column < columns; column++) {
            if (column % 4 == 0)
                sink += row; /* a quarter */
            sink ^= column;  /* all */
        }
}

APART unsigned guarded(const unsigned *pointer)
{
    if (pointer == NULL) /* pointer test */
        return sink;
    sink = *pointer;
    return 1;
}

APART void choose(unsigned key)
{
    switch (key % 7) {
    case 0:
        sink += 3;
        break;
    case 1:
    case 2:
        sink *= 5;
        break;
    case 5:
        sink >>= 1;
        break;
    default:
        sink--;
    }
}

APART void leap(unsigned key)
{
    if (key % 10 == 0)
        longjmp(escape, 1);
}

APART void land(unsigned key)
{
    if (setjmp(escape) == 0)
        leap(key);
    else
        sink++;
}

APART void unused(unsigned key)
{
    while (sink < key)
        sink += 2;
}

static unsigned doubled(unsigned value)
{
    return value * 2;
}

static unsigned halved(unsigned value)
{
    return value / 2;
}

unsigned (*steps[])(unsigned) = {doubled, doubled, doubled, halved};

int main(int argc, char **argv)
{
    (void)argv;
    nest(30, 400);
    for (unsigned i = 0; i < 1000; i++) {
        guarded(i % 10 ? NULL : &i);
        choose(i);
        land(i);
        sink = steps[i % 4](sink + i);
    }
    if (argc > 2)
        unused(9);
    printf("%u\n", sink);
    exit(0);
}
