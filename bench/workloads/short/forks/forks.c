/* prog ROUNDS: 300 children, one after another, each of which works for so many rounds. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../work.h"

int main(int argc, char **argv)
{
    long rounds = argc > 1 ? atol(argv[1]) : 0, sum = 0;
    for (int i = 0; i < 300; i++) {
        int status;
        if (fork() == 0)
            exit(work(i, rounds) & 127);
        if (wait(&status) < 0 || !WIFEXITED(status))
            return 1;
        sum += WEXITSTATUS(status);
    }
    printf("%ld\n", sum);
}
