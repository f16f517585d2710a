/* TEST:
. "$TESTSUITE/contexts/common.bash"
train "$CONTEXTS"
equal "$(calls_in 'catcher thrower')" 300
equal "$(calls_in 'catcher leaf')" 100
equal "$(calls_in 'lander jumper')" 40
equal "$(calls_in 'lander leaf')" 40
equal "$(calls_in 'descend leaf')" 5000
equal "$(calls_in 'descend descend')" ''
optimise "$CONTEXTS" "$ARG-hot=100"
*/
// The call after an exception, a longjmp or a deep recursion is counted where it was made.
#include <csetjmp>
#include <cstdio>

#define APART __attribute__((noipa))

static std::jmp_buf landing;
static int sum;

APART static void leaf(int value)
{
    sum += value;
}

APART static void thrower(int value)
{
    if (value % 3 == 0)
        throw value;
}

APART static void catcher(int value)
{
    try {
        thrower(value);
    } catch (int thrown) {
        leaf(thrown);
    }
}

APART static void jumper()
{
    std::longjmp(landing, 1);
}

APART static void lander()
{
    if (setjmp(landing) == 0)
        jumper();
    leaf(1);
}

APART static void descend(int depth)
{
    if (depth > 1)
        descend(depth - 1);
    leaf(depth);
}

int main()
{
    for (int i = 0; i < 300; i++)
        catcher(i);
    for (int i = 0; i < 40; i++)
        lander();
    descend(5000);
    std::printf("%d\n", sum);
    return 0;
}
