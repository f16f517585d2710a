/* TEST:
[[ $("$CC" -dumpmachine) == x86_64-* ]] || skip "only x86 expands a copy by its average size"
train
optimise
instructions copy | has 'memcpy@plt'
instructions clear | has 'memset@plt'
pgolens decisions --json --kind copy . |
  holds '[.decisions[] | .function + " " + .action] | sort == ["clear called", "copy called", "descend called", "tiny left"]'

calls() { instructions copy | count_of memcpy; }
compile -fprofile-use
stock=$(calls)
for off in copies=off layout=off skip=copy; do
  optimise "$ARG-$off"
  equal "$(calls)" "$stock"
done
optimise -minline-all-stringops
equal "$(calls)" 0
*/
#include <stdio.h>
#include <string.h>

__attribute__((noipa)) void copy(char *to, const char *from, size_t size)
{
    memcpy(to, from, size);
}

__attribute__((noipa)) void clear(char *to, size_t size)
{
    memset(to, 0, size);
}

__attribute__((noipa)) void tiny(char *to, const char *from, size_t size)
{
    memcpy(to, from, size);
}

double weight = 1;

/* It is recursive and has reals, but none is alive at the copy. */
__attribute__((noipa)) unsigned descend(char *to, const char *from, size_t size, int depth)
{
    memcpy(to, from, size);
    if (depth == 0)
        return 0;
    unsigned below = descend(to, from, size, depth - 1);
    return (unsigned)(below * weight) + to[0];
}

int main(void)
{
    static char one[200], other[200];
    unsigned sum = 0;
    for (int i = 0; i < 100000; i++) {
        one[i % 200] = (char)i;
        copy(other, one, i % 150);
        clear(one, i % 111);
        tiny(one, other + 120, i % 3);
        sum += descend(other, one, i % 97, 1);
        sum = sum * 3 + other[i % 199] + one[1];
    }
    printf("%u\n", sum);
}
