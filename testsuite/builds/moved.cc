/* TEST:
mkdir old && cp "$SOURCE" old/moved.cc
echo 'static inline int halve(int x) { return x % 3 ? x / 2 : x; }' >old/local.h
# As CMake does, with absolute names for the sources.
build() { (cd "$1" && "$CXX" -O2 -Werror "$PLUGIN" "${@:2}" -c "$PWD/moved.cc" -o "$PWD/moved.o"); }
build old -fprofile-generate
"$CXX" -fprofile-generate old/moved.o -o prog
./prog >trained
build old -fprofile-use "$ARG-dump"
cp old/moved.o in-place.o

mv old new
build new -fprofile-use -fchecking=2 "$ARG-dump"
cmp new/moved.o in-place.o
pgolens check --json new | holds '.problems == [] and .used_share == 1'
"$CXX" new/moved.o -o prog
./prog | cmp - trained

sed -i 's|^    return sum % 1000;|    if (sum \& 1) puts(""); return sum;|' new/moved.cc
build new -fprofile-use
exits 1 build new -fprofile-use "$ARG-stale=error"
has 'error: .*function .*total.* does not match' err
*/
#include <cstdio>

#include "local.h"

namespace
{
struct named {
    virtual const char *name() const { return "step"; }
};

struct step {
    virtual int apply(int x) const = 0;
};

/* Called through a thunk, since step is the second base. */
struct increment : named, step {
    int apply(int x) const override { return x + 1; }
};

struct halving : step {
    int apply(int x) const override { return halve(x); }
};

template <typename F> __attribute__((noinline)) int total(F term)
{
    int sum = 0;
    for (int i = 0; i < 10000; i++)
        sum += term(i);
    return sum % 1000;
}

const increment first;
const halving second;
const step *volatile steps[] = {&first, &first, &first, &second};
const int started = std::puts("start");
} // namespace

int main()
{
    std::printf("%d\n", total([](int i) { return steps[i % 4]->apply(i); }));
    return started < 0;
}
