# A new function, or one that was rewritten, is compiled as with no profile, and never as cold.
# shellcheck shell=bash source=testsuite/stale/common.bash
. "$TESTSUITE/stale/common.bash"
sed -i '/^volatile int flag/a __attribute__((noinline)) static void added(long n) { while (n--) flag += n % 7; }' program.c
insert walk 'if (flag) added(trips);'
for source in -O2 "$PACK"; do
  quietly "$source"
  section added | has 'is missing from the profile'
  "$CC" -O2 "$PLUGIN" -fprofile-use "$source" -c program.c -o prog-program.o
  objdump -t prog-program.o | has '\.text(\.hot)?\s.* added'
done

restore
sed -i '/toss starts/,/^    }/c switch (trips) { case 1: puts("a"); break; case 7: putchar(3); break; case 9: flag = 4; }' program.c
compile && ./prog >trained
quietly "$PACK"
section toss | has 'did not match its profile'
has '^ stale lost .*"toss"' ./*.pgolens
"$CC" -O2 "$PLUGIN" -fprofile-use "$PACK" -c program.c
section_of toss program.o | has '^\.text(\.hot)?$'
