/* Its threads count at once, and it detaches itself and ends after its parent, as servers do. */
/* TEST:
. "$TESTSUITE/drive/common.bash"
cp "$SOURCE" .
exits 0 pgolens train -- sh -c '"$CC" -O2 -c server.c && "$CC" server.o -pthread -o server && ./server'
count_in default.pgo | has '^400000[04]$'
exits 0 pgolens build -- sh -c '"$CC" -O2 -c server.c && "$CC" server.o -pthread -o server'
pgolens check --json . | holds '.problems == [] and .used_share == 1'
*/
#include <pthread.h>
#include <unistd.h>

enum { THREADS = 4, STEPS = 1000000 };

static void *serve(void *unused)
{
    static volatile int sink;
    for (int i = 0; i < STEPS; i++)
        sink = i;
    return sink ? unused : NULL;
}

int main(void)
{
    pthread_t threads[THREADS];
    if (fork() != 0)
        _exit(0);
    usleep(200000);
    for (int i = 0; i < THREADS; i++)
        pthread_create(&threads[i], NULL, serve, NULL);
    for (int i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
    return 0;
}
