// Templates, inline functions, virtual calls, cleanups and exceptions.
#include <cstdio>

static volatile int sink;

struct shape {
    virtual ~shape() = default;
    virtual int area(int scale) const = 0;
};

struct square : shape {
    int area(int scale) const override { return scale * scale; }
};

struct line : shape {
    int area(int scale) const override
    {
        if (scale % 50 == 1)
            throw scale;
        return 0;
    }
};

struct tally {
    ~tally() { sink = sink + 1; }
};

template <typename Number> __attribute__((noipa)) Number sum_to(Number limit)
{
    Number sum = 0;
    for (Number i = 0; i < limit; i++)
        sum += i + static_cast<Number>(sink);
    return sum;
}

__attribute__((noipa)) inline void unused(int limit)
{
    while (sink < limit)
        sink = sink + 2;
}

__attribute__((noipa)) int measure(const shape &any, int scale)
{
    tally counted;
    return any.area(scale);
}

int main(int argc, char ** /*argv*/)
{
    square big;
    line thin;
    const shape *shapes[] = {&big, &thin};
    long total = 0;
    for (int i = 0; i < 1000; i++)
        try {
            total += measure(*shapes[i % 2], i);
        } catch (int scale) {
            total -= scale;
        }
    if (argc > 2)
        unused(argc);
    std::printf("%ld %d %g\n", total, sum_to(300), sum_to(70.0));
}
