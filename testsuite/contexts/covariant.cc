/* TEST:
train "$ARG-contexts"
optimise "$ARG-contexts"
pgolens decisions --json --kind context . | holds '.decisions | length > 0 and all(.line > 0)'
*/
/* The call in a covariant thunk has no place of its own, so its record takes the function's. */
#include <cstdio>

struct first_base {
    virtual long unused() { return 0; }
};

struct second_base {
    long weight = 2;
    virtual second_base *self() = 0;
};

struct both : first_base, second_base {
    __attribute__((noinline)) both *self() override { return this; }
};

__attribute__((noipa)) static second_base *object()
{
    static both only;
    return &only;
}

int main()
{
    long total = 0;
    for (int i = 0; i < 100000; i++)
        total += object()->self()->weight;
    std::printf("%ld\n", total);
}
