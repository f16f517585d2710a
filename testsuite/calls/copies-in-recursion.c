/* TEST:
[[ $("$CC" -dumpmachine) == x86_64-* ]] || skip "only x86 expands a copy by its average size"
shapes=(scalarised beside_builtin vectorised)
declare -A stock
train
compile -fprofile-use -fstack-usage
for shape in "${shapes[@]}"; do stock[$shape]=$(frame "$shape"); done
optimise -fstack-usage
for shape in "${shapes[@]}"; do at_most "$(frame "$shape")" $((stock[$shape] + 16)); done
pgolens decisions --json --kind copy . | holds 'any(.decisions[]; .reason | test("stack frame"))'
*/
/* No register keeps a real or a vector across a call, so these copies must stay in line. */
#include <stdio.h>
#include <string.h>

#define TWELVE(X) X(0) X(1) X(2) X(3) X(4) X(5) X(6) X(7) X(8) X(9) X(10) X(11)
#define FILL(n) terms->of[n] = input[n] * factor + (n);
#define FOLD(n) sum = sum * terms->of[n] + 1;
#define DECAY(n) output[n] = output[n] / 2 + input[i + (n)];
#define SCRAMBLE(n) rows[n][j] = (rows[n][j] ^ keys[n]) + j;

static char to[2048], from[2048];
static double input[64], output[12];
static unsigned rows[12][64], keys[12];
int rounds = 20;

struct terms {
    double of[12];
};

static void fill(struct terms *terms, double factor)
{
    TWELVE(FILL)
}

static double fold(const struct terms *terms)
{
    double sum = 0;
    TWELVE(FOLD)
    return sum;
}

/* Its reals leave memory only after inlining. */
__attribute__((noipa)) unsigned scalarised(int depth, size_t size)
{
    struct terms terms;
    fill(&terms, depth / 8.);
    if (size % 8)
        memcpy(to, from, size);
    if (size % 16 != 3)
        output[1] += fold(&terms);
    return depth ? (scalarised(depth - 1, size) ^ to[depth]) * 3 : 1;
}

/* The memset looks like a call, and is none. */
__attribute__((noipa)) unsigned beside_builtin(int depth, size_t size)
{
    for (int i = 0, count = rounds; i < count; i++) {
        TWELVE(DECAY)
        memset(&to[1024 + 32 * i], 0, 24);
        if ((size + i) % 8)
            memcpy(to + i, from + i, size);
        if ((size + i) % 5 == 0)
            to[200]++;
    }
    return depth ? (beside_builtin(depth - 1, size) ^ to[depth]) * 3 : 1;
}

/* Its source has only integers. */
__attribute__((noipa)) unsigned vectorised(int depth, size_t size)
{
    keys[size % 12] += depth;
    for (int i = 0, count = rounds; i < count; i++) {
        for (unsigned j = 0; j < 64; j++) {
            TWELVE(SCRAMBLE)
        }
        memcpy(to + i, from + i, size);
    }
    return depth ? (vectorised(depth - 1, size) ^ rows[size % 12][depth]) * 3 : 1;
}

int main(void)
{
    unsigned sum = 0;
    for (int i = 0; i < 2000; i++) {
        size_t size = 8 + i % 97;
        from[i % 100] = (char)i;
        input[i % 64] = 1 + i % 13 / 8.;
        sum = sum * 5 + scalarised(6, size);
        sum = sum * 5 + beside_builtin(6, size);
        sum = sum * 5 + vectorised(6, size);
    }
    printf("%u %.6g\n", sum, output[1]);
}
