/* TEST:
. "$TESTSUITE/selects/common.bash"
train
optimise "$ARG-select-cutoff=100"
for user in find_all copy_half; do
  actions "$user" | has select
  instructions "$user" | has cmov
done
pgolens decisions --json --top 100000 . | holds '
  any(.decisions[]; .action == "select" and (.function | test("merge|stable_sort|sort_all")))
  and all(.decisions[]; .undone | not)'
*/
#include <algorithm>
#include <cstdio>
#include <vector>

#include "stream.h"

using keys = std::vector<uint32_t>;

SITE void sort_all(keys &all)
{
    std::stable_sort(all.begin(), all.end());
}

SITE long find_all(const keys &sorted, const keys &wanted)
{
    long sum = 0;
    for (uint32_t key : wanted)
        sum += std::lower_bound(sorted.begin(), sorted.end(), key) - sorted.begin();
    return sum;
}

SITE long copy_half(const keys &all, keys &out)
{
    auto is_low = [](uint32_t key) { return key < 1U << 31; };
    return std::copy_if(all.begin(), all.end(), out.begin(), is_low) - out.begin();
}

int main()
{
    keys all(1 << 14), out(all.size());
    std::generate(all.begin(), all.end(), next_random);
    keys sorted = all;
    sort_all(sorted);
    std::printf("%ld %ld\n", find_all(sorted, all), copy_half(all, out));
}
