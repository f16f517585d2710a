# A training run that was killed is a problem, until it ends normally or dumps its counts.
# shellcheck shell=bash disable=SC2119
# shellcheck source=testsuite/profiles/common.bash
. "$TESTSUITE/profiles/common.bash"
cat >main.c <<'END'
#include <signal.h>
#include <string.h>
unsigned serve(unsigned requests);
void __gcov_dump(void) __attribute__((weak));
int main(int argc, char **argv)
{
    if (argc < 2)
        return 0;
    serve(1000);
    if (argv[1][0] == 'd')
        __gcov_dump();
    return argv[1][0] == 'e' ? 0 : raise(SIGKILL);
}
END
cat >ops.c <<'END'
unsigned body[256];
unsigned serve(unsigned requests)
{
    unsigned sum = 0;
    while (requests--)
        for (unsigned i = 0; i < 256; i++)
            sum += body[i] = (body[i] + requests) / 1000 + (sum >> 3) * i;
    return sum;
}
END
build "${GENERATE[@]}" -Wl,-u,__gcov_dump
mv prog server
for ending in exit dump; do
  rm -f ./*.gcda
  ./server
  exits 137 ./server killed
  build "${USE[@]}"
  finds idle 'main.gcda: training did next to nothing.*exit normally or call __gcov_dump'
  holds '[.remarks[] | .kind, .file] == ["untrained", "ops.c"] and .untrained.units == 1' <out
  exits 1 pgolens check --min-used 95 .

  exits "$([ $ending = exit ] && echo 0 || echo 137)" ./server $ending
  build "${USE[@]}"
  is_clean
  pgolens check --json . | holds 'all(.remarks[]; .kind == "dominant-loop")'
done

# Beside a program that did real work, it is a remark.
rm ./*.gcda ./*.pgolens
./server
mkdir other
(cd other && trained)
pgolens check --json . | holds '.problems == [] and [.remarks[].kind] == ["idle", "untrained"]'
