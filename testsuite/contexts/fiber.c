/* TEST:
train -pthread "$ARG-contexts"
has 'step 2' trained
*/
/* A fiber goes on after the thread that it began on has ended. */
#include <pthread.h>
#include <stdio.h>
#include <ucontext.h>
static ucontext_t fiber, sched;
static char stack[1 << 16];
__attribute__((noinline)) void step(int n)
{
    printf("step %d\n", n);
}
static void body(void)
{
    step(1);
    swapcontext(&fiber, &sched);
    step(2);
}
static void *worker(void *a)
{
    swapcontext(&sched, &fiber);
    return a;
}
int main(void)
{
    getcontext(&fiber);
    fiber.uc_stack.ss_sp = stack;
    fiber.uc_stack.ss_size = sizeof stack;
    fiber.uc_link = &sched;
    makecontext(&fiber, body, 0);
    pthread_t t;
    pthread_attr_t a;
    pthread_attr_init(&a);
    pthread_attr_setstacksize(&a, 64 << 20);
    pthread_create(&t, &a, worker, 0);
    pthread_join(t, 0);
    swapcontext(&sched, &fiber);
    return 0;
}
