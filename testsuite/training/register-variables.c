/* TEST:
[[ $("$CC" -dumpmachine) == x86_64-* ]] || skip "it has x86-64 instructions"
for arguments in -O2 "$ARG-contexts"; do
  rm -f ./*.gcda
  train "$arguments"
  has '^0 of' trained
done
*/
/* No call may come between a `register` variable and its asm. */
#include <stdio.h>
#include <sys/mman.h>
#include <sys/syscall.h>
__attribute__((noinline)) static long map(long size, int flags, int fd)
{
    long r;
    register long r10 asm("r10") = flags;
    register long r9 asm("r9") = 0;
    register long r8 asm("r8") = flags & MAP_ANONYMOUS ? -1 : fd;
    asm volatile("syscall"
                 : "=a"(r)
                 : "a"(SYS_mmap), "D"(0), "S"(size), "d"(PROT_READ), "r"(r10), "r"(r8), "r"(r9)
                 : "rcx", "r11", "memory");
    return r;
}
volatile int flags = MAP_PRIVATE | MAP_ANONYMOUS, fd = 5;
int main(void)
{
    int bad = 0;
    for (int i = 0; i < 1000; i++)
        bad += map(4096, flags, fd) < 0;
    printf("%d of 1000 failed\n", bad);
    return bad != 0;
}
