# skip=GLOB leaves a function to GCC, by its name, symbol or path, and wherever GCC inlines it.
# shellcheck shell=bash source=testsuite/selects/common.bash
. "$TESTSUITE/selects/common.bash"
mkdir 'crypto é'
cat >'crypto é/pick.cc' <<'END'
namespace secret {
__attribute__((noipa)) long pick(long key, long a, long b) { return key ? a : b; }
long reduce(long x, long a, long b) { return x >= 64000 ? a : b; }
}
END
cat >main.cc <<'END'
#include <cstdio>
namespace secret { long pick(long, long, long), reduce(long, long, long); }
static long (*volatile hook)(long, long, long) = secret::pick;
__attribute__((noipa)) long caller(long x, long a, long b) { return secret::reduce(x, a, b); }
int main()
{
    unsigned seed = 1;
    long total = 0;
    for (int i = 0; i < 200000; i++)
        total += hook(i % 50 == 0, i, total & 255) +
                 caller((seed = seed * 1103515245 + 12345) >> 16, i, 3);
    std::printf("%ld\n", total);
}
END
SOURCES=(main.cc 'crypto é/pick.cc')
train
optimise
equal "$(jumps secret::pick)" 1
for glob in pick 'secret::*' '_ZN6secret4pick*' 'crypto é/*' pick.cc; do
  optimise "$ARG-skip=nothing" "$ARG-skip=$glob"
  equal "$glob: $(jumps secret::pick)" "$glob: 0"
done
pgolens decisions --json --kind skip . | holds '.decisions | length == 2 and all(.reason | test("skip="))'

for lto in -fno-lto -flto; do
  optimise $lto "$ARG-skip=*"
  mv prog ours
  compile $lto -fprofile-use
  cmp prog ours
done

# Only the secret unit is compiled with it, and the link inlines reduce into its caller.
"$CXX" -O2 -flto "$PLUGIN" -fprofile-use -dumpdir prog- -c main.cc
secret() { "$CXX" -O2 -flto "$PLUGIN" -fprofile-use -dumpdir prog- -c 'crypto é/pick.cc' "$@"; }
link() { "$CXX" -O2 -flto "$PLUGIN" -fchecking=2 main.o pick.o -o prog "$@" && ./prog | cmp - trained; }
secret
link
equal "$(jumps caller)" 1
link "$ARG-skip=red*"
equal "$(jumps caller)" 0
secret "$ARG-skip=reduce"
link
instructions caller | lacks '\s(j[^m]|call)'
