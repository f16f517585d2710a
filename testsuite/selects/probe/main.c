/* main THREADS LENGTH: runs the streams in all threads at once; from ./streams.so under -DLOAD. */
#include <dlfcn.h>
#include <pthread.h>
#include <stdint.h>
#include <stdlib.h>

enum { MOST_THREADS = 8 };

typedef unsigned streams(uint64_t seed, unsigned length);
streams run_streams;

static streams *run;
static unsigned length;
static pthread_barrier_t start;

static void *work(void *seed)
{
    pthread_barrier_wait(&start);
    run(*(uint64_t *)seed, length);
    return NULL;
}

int main(int argc, char **argv)
{
    if (argc != 3)
        return 1;
    unsigned count = strtoul(argv[1], NULL, 10);
    length = strtoul(argv[2], NULL, 10);
    pthread_t threads[MOST_THREADS];
    uint64_t seeds[MOST_THREADS];
    pthread_barrier_init(&start, NULL, count + 1);
    for (unsigned i = 0; i < count; i++) {
        seeds[i] = i + 1;
        pthread_create(&threads[i], NULL, work, &seeds[i]);
    }
    /* The threads are older than the library. */
#ifdef LOAD
    run = (streams *)dlsym(dlopen("./streams.so", RTLD_NOW), "run_streams");
#else
    run = run_streams;
#endif
    pthread_barrier_wait(&start);
    for (unsigned i = 0; i < count; i++)
        pthread_join(threads[i], NULL);
    return 0;
}
