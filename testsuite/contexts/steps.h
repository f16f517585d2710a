/* A loop whose indirect call has one target for each caller, and so none overall. */
typedef unsigned step(unsigned);

static unsigned triple(unsigned value)
{
    return value * 3 + 1;
}
static unsigned rotate(unsigned value)
{
    return value << 5 | value >> 27;
}
static unsigned flip(unsigned value)
{
    return ~value ^ value >> 3;
}
step *steps[] = {triple, rotate, flip};

__attribute__((noinline)) unsigned repeat(int which, unsigned value)
{
    for (int i = 0; i < 200; i++)
        value = steps[which](value);
    return value;
}
