/* TEST:
# std::function calls through a pointer, inside a member that GCC inlines.
. "$TESTSUITE/calls/calls.bash"
train
optimise
pgolens decisions --json . | holds '[.decisions[] | select(.kind == "call")][0].targets |
  length == 2 and all(.promoted and .outcome == "inlined" and (.name | test("_M_invoke")))'
instructions apply | has 0x777
*/
#include <cstdio>
#include <functional>

__attribute__((noipa)) static long apply(const std::function<long(long)> &operation, long value)
{
    return operation(value) + 1;
}

int main(int argc, char **)
{
    const std::function<long(long)> operations[] = {[argc](long value) { return value + argc; },
                                                    [](long value) { return value ^ 0x777; }};
    long value = 1;
    for (int i = 0; i < 100000; i++)
        value = apply(operations[i % 2], value);
    std::printf("%ld\n", value);
    return 0;
}
