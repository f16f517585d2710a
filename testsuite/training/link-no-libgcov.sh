# With no C library, no thread-local storage and a stand-in for libgcov, probes do nothing.
# shellcheck shell=bash source=testsuite/training/common.bash
. "$TESTSUITE/training/common.bash"
[[ $("$CC" -dumpmachine) == x86_64-* ]] || skip "it makes an x86-64 system call"
cat >bare.c <<'END'
#define UNCOUNTED __attribute__((no_profile_instrument_function))
long __gcov_time_profiler_counter;
UNCOUNTED void __gcov_init(void *unit) {}
UNCOUNTED void __gcov_exit(void) {}
UNCOUNTED void __gcov_merge_add(void) {}
extern void (*__init_array_start[])(void), (*__init_array_end[])(void);

static volatile unsigned odd;
__attribute__((noinline)) static void work(unsigned x)
{
    if (x & 1)
        odd++;
}

UNCOUNTED __attribute__((force_align_arg_pointer)) void _start(void)
{
    for (void (**each)(void) = __init_array_start; each < __init_array_end; each++)
        (*each)();
    for (unsigned i = 0; i < 200; i++)
        work(i);
    __asm__ volatile("syscall" : : "a"(60), "D"(odd));
}
END
exits 0 "$CC" "${GENERATE[@]}" "$CONTEXTS" -fno-stack-protector -static -nostdlib bare.c -o prog \
  -Wl,--defsym=__gcov_merge_{ior,topn,time_profile}=__gcov_merge_add
nm prog | has __pgolens_probe
exits 100 ./prog
