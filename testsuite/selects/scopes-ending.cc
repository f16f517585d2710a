/* TEST:
for way in THROWN REBUILT; do
  rm -f ./*.gcda
  train "-D$way"
  for force in '' select; do optimise "-D$way" ${force:+"$ARG-force=$force"}; done
  # GCC 11 lets a trivial destructor end nothing, so there the array has one life.
  [ "$way $GCC_MAJOR" != 'REBUILT 11' ] || continue
  pgolens decisions --json --kind select . | holds 'any(.decisions[]; .reason | test("address of a"))'
done
*/
/* As scopes.c, but the array's second life ends in a throw, or begins with a placement new. */
#include <cstdio>
#include <new>

#define OPAQUE __attribute__((noipa))

struct row {
    int cells[16];
};

OPAQUE static void fill(row *target)
{
    for (int &cell : target->cells)
        cell = -1;
}

OPAQUE static int same(int x)
{
    return x;
}

__attribute__((noinline)) static long two_trips(unsigned bits, unsigned i, unsigned j)
{
    long total = 0;
#ifdef REBUILT
    row first;
    fill(&first);
    row *rows[2] = {&first, &first};
#endif
#pragma GCC unroll 2
    for (int trip = 0; trip < 2; trip++) {
#ifdef REBUILT
        if (trip) {
            first.~row();
            new (&first) row;
        }
#else
        row first;
        row *rows[2] = {&first, &first};
#endif
        int *cells = rows[trip]->cells;
        int is_set = bits >> trip & 1, last = j;
        if (is_set) {
            cells[i] = bits + trip;
            last = bits;
        }
        if (last > 40000)
            total++;
        if (trip) {
            row second;
            fill(&second);
            total += second.cells[3];
        }
        if (same(is_set))
            total += same(first.cells[j]); /* i == j */
        fill(&first);
#ifdef THROWN
        if (trip)
            throw total;
#endif
    }
    return total;
}

int main()
{
    long total = 0;
    for (unsigned i = 0, seed = 1; i < 30000; i++)
        try {
            seed = seed * 1103515245 + 12345;
            total += two_trips(seed >> 16, i & 15, same(i & 15));
        } catch (long thrown) {
            total += thrown;
        }
    std::printf("%ld\n", total);
}
