/* A template with two unlike instances, a line with many calls to inline, a branch on a coin, and a
   call with a rare target. */
template <typename Value> struct histogram_of_all_the_values_that_were_seen_so_far {
    Value total;
    __attribute__((noipa)) void add(Value value, int rounds)
    {
        for (int i = 0; i < rounds; i++) /* trips */
            total = total * 3 + value + (total >> 7);
    }
};

#define STIR(x) (x = (x ^ x >> 7) * 2654435761U + (x >> 3))
template <int salt> unsigned stir(unsigned x)
{
    x += salt;
    STIR(x), STIR(x), STIR(x), STIR(x), STIR(x), STIR(x), STIR(x), STIR(x);
    return x;
}

__attribute__((noipa)) unsigned stir_all(unsigned x)
{
    return stir<1>(stir<2>(stir<3>(stir<4>(stir<5>(stir<6>(stir<7>(stir<8>(x)))))))); /* many */
}

__attribute__((noipa)) unsigned toss(unsigned sum, unsigned coin)
{
    if (coin & 256) /* coin */
        sum += coin;
    else
        sum ^= 5;
    return sum;
}

static unsigned load_word(unsigned x)
{
    return x + 1;
}

static unsigned load_byte(unsigned x)
{
    return x & 255;
}

static unsigned (*volatile loaders[])(unsigned) = {load_word, load_byte};

int main()
{
    histogram_of_all_the_values_that_were_seen_so_far<int> narrow{};
    histogram_of_all_the_values_that_were_seen_so_far<unsigned long> wide{};
    unsigned x = 1, sum = 0;
    for (unsigned i = 0; i < 20000; i++) {
        x = stir_all(x + i);
        sum = toss(sum, x) + loaders[i % 500 == 0](x);
        if (i % 100 == 0)
            wide.add(x, 300);
        if (i % 10 == 0)
            narrow.add(0, 1);
    }
    return sum == 0;
}
