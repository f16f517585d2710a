# What only looks like the trained code does not get its counts, and a seldom caller makes no loop cold.
# shellcheck shell=bash source=testsuite/plugin.bash
. "$TESTSUITE/plugin.bash"
cat >a.c <<'END'
unsigned hits, total;
unsigned unused(unsigned x) { return x + 100; }
__attribute__((noinline)) void add(unsigned x, unsigned n) { if (x & 1) { hits++; total += x / n; } }
static __attribute__((noinline)) void work(int n) { for (int i = 0; i < n; i++) total += (total + i) % 1000003; }
int main(int count, char **words)
{
    for (int i = 0; i < 10000; i++) add(i, count + 6);
    work(count * 10000000);
    return !words;
}
END
"$CC" -O2 "$PLUGIN" -fprofile-generate -c a.c
"$CC" -fprofile-generate a.o -o prog
./prog
pgolens pack -o app.pgo .

# The tree that was packed is still there, and is no loss to a build that reads the file.
"$CC" -O2 "$PLUGIN" -fprofile-use "$ARG-profile=app.pgo" "$ARG-dump" -c a.c
pgolens check --json . | holds '.used_share == 1'

sed -i 's|hits++; total += x / n; }|hits++; } total += x / n;|
  /^unsigned unused/c unsigned bucket(unsigned h) { return (h ^ h >> 15) * 0x2c1b3c6dU % 1000003; }' a.c
for source in -O2 "$ARG-profile=app.pgo"; do
  "$CC" -O2 -Werror "$PLUGIN" -fprofile-use "$source" "$ARG-dump" -c a.c
  section bucket | has 'is missing from the profile'
  section_of bucket a.o | lacks unlikely
  section_of work a.o | lacks unlikely
done
