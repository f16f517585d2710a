/* prog ROUNDS: 500 threads, four at a time, each of which works for so many rounds. */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#include "../work.h"

enum { THREADS = 500, AT_ONCE = 4 };
static long rounds;

static void *run(void *seed)
{
    return (void *)(uintptr_t)work((uintptr_t)seed, rounds);
}

int main(int argc, char **argv)
{
    uintptr_t sum = 0;
    rounds = argc > 1 ? atol(argv[1]) : 0;
    for (uintptr_t first = 0; first < THREADS; first += AT_ONCE) {
        pthread_t threads[AT_ONCE];
        for (int i = 0; i < AT_ONCE; i++)
            if (pthread_create(&threads[i], NULL, run, (void *)(first + i)))
                return 1;
        for (int i = 0; i < AT_ONCE; i++) {
            void *result;
            pthread_join(threads[i], &result);
            sum += (uintptr_t)result;
        }
    }
    printf("%ju\n", (uintmax_t)sum);
}
