/* TEST:
train
optimise
pgolens decisions --json --kind select --function keep_half . | holds 'any(.decisions[]; .action == "select")'
*/
/* A destructor and the end of its variable's scope are not two trips through that scope. */
#include <algorithm>
#include <cstdio>
#include <vector>

__attribute__((noipa)) static void fill(std::vector<unsigned> &keys)
{
    static unsigned seed = 1;
    for (unsigned &key : keys)
        key = (seed = seed * 1664525 + 1013904223) >> 24;
}

__attribute__((noinline)) static long keep_half()
{
    std::vector<unsigned> keys(1 << 18), kept(keys.size());
    fill(keys);
    fill(kept);
    auto is_low = [](unsigned key) { return key < 128; };
    auto end = std::copy_if(keys.begin(), keys.end(), kept.begin(), is_low);
    return end - kept.begin() + kept[7];
}

int main()
{
    std::printf("%ld\n", keep_half());
}
