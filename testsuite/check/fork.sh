# A fork that GCC does not see counts twice; one that it sees, and a daemon's, do not.
# shellcheck shell=bash source=testsuite/profiles/common.bash
. "$TESTSUITE/profiles/common.bash"
cat >main.c <<'END'
#include <sys/wait.h>
#include <unistd.h>
int main(int argc, char **argv)
{
    (void)argv;
    if (fork() == 0)
        return 0;
    wait(0);
    if (argc > 1)
        _exit(0);
    return 0;
}
END
"$CC" -O2 -std=c11 main.c "${GENERATE[@]}" -o main
./main parent-writes-nothing
exits 0 pgolens check .
rm main.gcda
./main
finds fork 'counted twice.*-std=gnu11'

rm main.gcda
"$CC" -O2 -std=gnu11 main.c "${GENERATE[@]}" -o main
./main && ./main
exits 0 pgolens check .

rm main.gcda
sed -i 's/^        return 0;/        return __gcov_reset(), 0;/; 1i void __gcov_reset(void);' main.c
"$CC" -O2 -std=c11 main.c "${GENERATE[@]}" -o main
./main
exits 0 pgolens check .
