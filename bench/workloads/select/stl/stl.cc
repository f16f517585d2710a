// Unpredictable decisions inside the C++ library's templates, on random keys.  No forced forms.
//   stable_sort: std::stable_sort, mostly its merges.
//   lower_bound: std::lower_bound in a vector that fits the first-level cache.
//   copy_if:     std::copy_if, keeping half.
//   map:         std::map::lower_bound in a map that fits the first-level cache.
#include "../kernel.h"

#include <algorithm>
#include <map>
#include <vector>

using Keys = std::vector<uint32_t>;

constexpr uint32_t KEY_LIMIT = 1 << 30;
constexpr int QUERIES = 1 << 16;

static Keys random_keys(size_t count)
{
    Keys keys(count);
    std::generate(keys.begin(), keys.end(), [] { return random_below(KEY_LIMIT); });
    return keys;
}

KERNEL void sort_stably()
{
    for (long pass = 0; pass < passes; pass++) {
        Keys keys = random_keys(1 << 17);
        std::stable_sort(keys.begin(), keys.end());
        record(keys[random_below(keys.size())]);
    }
}

KERNEL void search_vector()
{
    Keys keys = random_keys(4095);
    std::sort(keys.begin(), keys.end());
    for (long pass = 0; pass < passes; pass++)
        for (int i = 0; i < QUERIES; i++)
            record(std::lower_bound(keys.begin(), keys.end(), random_below(KEY_LIMIT)) -
                   keys.begin());
}

KERNEL void copy_half()
{
    Keys keys = random_keys(1 << 20), out(keys.size());
    for (long pass = 0; pass < passes; pass++) {
        auto end = std::copy_if(keys.begin(), keys.end(), out.begin(),
                                [](uint32_t key) { return key < KEY_LIMIT / 2; });
        record(out[random_below(end - out.begin())]);
    }
}

KERNEL void search_map()
{
    std::map<uint32_t, uint32_t> map{{KEY_LIMIT, 0}};
    for (uint32_t key : random_keys(511))
        map.emplace(key, map.size());
    for (long pass = 0; pass < passes; pass++)
        for (int i = 0; i < QUERIES; i++)
            record(map.lower_bound(random_below(KEY_LIMIT))->second);
}

int main(int argc, char **argv)
{
    start(argc, argv);
    void (*const kernels[])() = {sort_stably, search_vector, copy_half, search_map};
    kernels[case_among("stable_sort lower_bound copy_if map")]();
    return finish();
}
