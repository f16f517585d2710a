# Only the calls that make libgcov write are preceded by ours, in C and in C++.
# shellcheck shell=bash source=testsuite/training/common.bash
. "$TESTSUITE/training/common.bash"
cat >launch.c <<'END'
#define _GNU_SOURCE 1
#include <unistd.h>
unsigned toss(unsigned);
__attribute__((noipa)) static void launch(char kind)
{
    char *words[] = {(char *)"true", 0}, **none = words + 1;
    switch (kind) {
    case '1': execl("/bin/true", "true", (char *)0); break;
    case '2': execlp("true", "true", (char *)0); break;
    case '3': execle("/bin/true", "true", (char *)0, none); break;
    case '4': execv("/bin/true", words); break;
    case '5': execvp("true", words); break;
    case '6': execve("/bin/true", words, none); break;
    default: execl("./absent", "absent", (char *)0);
    }
}
__attribute__((noipa)) static void half(void) { toss(5000); }
int main(int argc, char **argv)
{
    half();
    launch('0');
    half();
    launch(argv[argc - 1][0]);
    return 1;
}
END
# shellcheck source=testsuite/contexts/common.bash
. "$TESTSUITE/contexts/common.bash"
for language in c c++; do
  rm -f ./*.gcda
  "$CC" "${GENERATE[@]}" "$CONTEXTS" -w -x $language -fno-exceptions launch.c coin.c -o prog
  for kind in 1 2 3 4 5 6; do ./prog $kind; done
  equal "$(calls_in 'main half')" '6 6'
  equal "$(calls_in 'half toss')" 12
done

echo 'long execute(long), execl_twice(long); long run(long x) { return execute(execl_twice(x)); }' >vm.c
"$CC" "${GENERATE[@]}" -S vm.c
lacks publish_all vm.s
