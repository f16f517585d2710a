/* TEST:
. "$TESTSUITE/contexts/common.bash"
train "$CONTEXTS" -pthread
equal "$(calls_in 'in_thread leaf')" 400000
equal "$(calls_in 'before_fork leaf')" 70
equal "$(calls_in 'after_fork leaf')" 60
equal "$(calls_in 'before_dump leaf')" 11
equal "$(calls_in 'before_reset leaf')" ''
equal "$(calls_in 'after_reset leaf')" 17

# Runs add up, and so do merges, with a profile that has no contexts too.
mkdir once plain
cp ./*.gcda once
./prog
equal "$(calls_in 'before_fork leaf' once)" 70
mkdir twice
mv ./*.gcda twice
equal "$(calls_in 'before_fork leaf' twice)" 140
train -pthread
mv ./*.gcda plain
pgolens merge -o merged plain once:3 twice
equal "$(calls_in 'before_fork leaf' merged)" 350
*/
/* Threads, a fork, and a program that writes and resets its own profile. */
#include <gcov.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { THREADS = 4 };
static _Thread_local int sum;

__attribute__((noipa)) static void leaf(void)
{
    sum++;
}

#define CALLER(name, times)                                                                        \
    __attribute__((noipa)) static void *name(void *result)                                         \
    {                                                                                              \
        for (int i = 0; i < (times); i++)                                                          \
            leaf();                                                                                \
        return result;                                                                             \
    }

CALLER(in_thread, 100000)
CALLER(before_fork, 70)
CALLER(after_fork, 30)
CALLER(before_dump, 11)
CALLER(before_reset, 13)
CALLER(after_reset, 17)

int main(void)
{
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++)
        pthread_create(&threads[i], NULL, in_thread, NULL);
    for (int i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
    before_fork(NULL);
    pid_t child = fork();
    after_fork(NULL);
    if (child == 0)
        exit(0);
    waitpid(child, NULL, 0);
    before_dump(NULL);
    __gcov_dump();
    before_reset(NULL);
    __gcov_reset();
    after_reset(NULL);
    return 0;
}
