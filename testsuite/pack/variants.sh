# A compile finds its unit by its source: among variants, and among sources of one name.
# shellcheck shell=bash disable=SC2103 source=testsuite/pack/common.bash
. "$TESTSUITE/pack/common.bash"
mkdir -p old/{a,b,CMakeFiles/CMakeTmp}
cd old
cat >step.c <<'END'
#ifdef WIDE
int wide(int x) { return x % 3 ? x * 5 : x / 7; }
#else
int narrow(int x) { return x + 1; }
#endif
END
# The two have the same code.
echo 'static int twice(int x) { return x > 9 ? 2 * x : x / 3; } int (*NAME)(int) = twice;' |
  tee a/util.c >b/util.c
cat >main.c <<'END'
int wide(int), narrow(int);
extern int (*from_a)(int), (*from_b)(int);
int main(void)
{
    for (int i = 0; i < 60; i++)
        i < 10 ? wide(i) : i < 30 ? narrow(i) : i < 35 ? from_a(i) : from_b(i);
}
END
echo 'int main(void) { return 0; }' | tee conftest.c >CMakeFiles/CMakeTmp/src.c
generate() { "$CC" -O2 "${GENERATE[@]}" "$@"; }
generate -c -fPIC -DWIDE step.c -o wide.o
generate -c step.c main.c
generate -c -DNAME=from_a a/util.c -o a.o
generate -c -DNAME=from_b b/util.c -o b.o
generate ./*.o -o prog && ./prog
generate conftest.c -o conftest && ./conftest
generate CMakeFiles/CMakeTmp/src.c -o CMakeFiles/CMakeTmp/cmTC_1 && CMakeFiles/CMakeTmp/cmTC_1
pgolens pack --json -o ../app.pgo . | holds '.units == 5 and .probe_programs == 2'
cd ..
mv old new
rm new/*.gcda

use() { exits 0 "$CC" -O2 "${PACKED[@]}" -c "$@" -o any.o -dumpbase any; }
# The static twin of an object that was trained with -fPIC.
use -DWIDE new/step.c
equal "$(entries wide any.pgolens)" 10
use new/step.c
equal "$(entries narrow any.pgolens)" 20
use -DNAME=from_a new/a/util.c
equal "$(member any.pgolens) $(entries twice any.pgolens)" 'a/util.c 5'
(cd new/b && use -DNAME=from_b util.c)
equal "$(member new/b/any.pgolens) $(entries twice new/b/any.pgolens)" 'b/util.c 25'

mkdir new/c && cp new/a/util.c new/c
use -DNAME=from_c new/c/util.c
has 'note: .*c/util.c gets no profile: a/util.c and b/util.c .* fit it equally' err
lacks 'Basic block' any.pgolens

# Another program's main.c, and a probe, are not this main.c.
mkdir other && echo 'int unrelated(void) { return 1; }' >other/main.c
for source in other/main.c new/conftest.c; do
  use $source
  equal "$(cat err)" ''
  lacks 'Basic block' any.pgolens
done
exits 1 "$CC" -O2 "${PACKED[@]}" -Wmissing-profile -c other/main.c
has 'profile for function .unrelated. not found' err

# A checkout that is named like one of its own folders.
mkdir -p named/app && cd named
echo 'int crunch(int x) { return x % 5 ? x : 2; } int main(void) { return crunch(0) - 2; }' >main.c
echo 'int main(int count, char **words) { return count > 1 && words[1][0]; }' >app/main.c
generate main.c -o first && ./first
generate app/main.c -o second && ./second
pgolens pack -o ../app.pgo .
cp main.c app/main.c
cd .. && use named/app/main.c
equal "$(member any.pgolens)" main.c
