/* TEST:
CASE_FLAGS=(-std=c++20 -Wall -Werror)
train
optimise
pgolens decisions --json --kind call . | holds '.decisions | length > 0 and all(.action == "left")'
*/
/* A coroutine that is resumed draws no warning of a use after free. */
#include <coroutine>
#include <cstdio>

struct counter {
    struct promise_type {
        int value;
        counter get_return_object()
        {
            return {std::coroutine_handle<promise_type>::from_promise(*this)};
        }
        std::suspend_always initial_suspend() { return {}; }
        std::suspend_always final_suspend() noexcept { return {}; }
        std::suspend_always yield_value(int next)
        {
            value = next;
            return {};
        }
        void return_void() {}
        void unhandled_exception() {}
    };
    std::coroutine_handle<promise_type> handle;
};

counter count_up()
{
    for (int i = 0;; i++)
        co_yield i;
}

int main()
{
    counter numbers = count_up();
    long sum = 0;
    for (int i = 0; i < 30000; i++) {
        numbers.handle.resume();
        sum += numbers.handle.promise().value;
    }
    printf("%ld\n", sum);
}
