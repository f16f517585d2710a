# GCC's own miscount around a musttail call is not laid to threads.
# shellcheck shell=bash disable=SC2119
# shellcheck source=testsuite/profiles/common.bash
. "$TESTSUITE/profiles/common.bash"
[ "$GCC_MAJOR" -ge 15 ] || skip "musttail needs GCC 15"
cat >main.c <<'END'
struct op;
typedef unsigned handler(const struct op *, unsigned, unsigned);
struct op {
    handler *run;
};
#define GO(to) __attribute__((musttail)) return (to)->run(to, value, trips)
unsigned cells[256];
static unsigned stir(const struct op *op, unsigned value, unsigned trips)
{
    value = value * 1664525 + 1013904223;
    if (value >> 31)
        cells[value & 255] = value;
    GO(op + 1);
}
static unsigned again(const struct op *op, unsigned value, unsigned trips)
{
    if (--trips)
        GO(op - 1);
    GO(op + 1);
}
static unsigned stop(const struct op *op, unsigned value, unsigned trips) { return 0; }
struct op code[] = {{stir}, {again}, {stop}};
int main(void) { return code->run(code, 1, 100000); }
END
# shellcheck disable=SC2034
SOURCES=(main.c)
train
finds musttail 'musttail.*compile with -fprofile-correction'
lacks 'thread|atomic' out
optimise -fprofile-correction
pgolens check --json . | holds '.problems == [] and any(.remarks[]; .kind == "musttail")'
