# Every way to name and to drive the compiler.
# shellcheck shell=bash disable=SC2016 source=testsuite/drive/common.bash
. "$TESTSUITE/drive/common.bash"
project make
mkdir bin
real=$(realpath "$(command -v "$CC")")
ln -s "$real" bin/cc
printf '#!/bin/sh\nexec "%s" "$@"\n' "$real" >bin/wrapper
chmod +x bin/wrapper
echo '-O2 -c run.c' >arguments
echo 'extern "C" int twice(int x) { return 2 * x; }' >twice.cc
# A program that is only named like a compiler is left alone.
cp /bin/echo bin/my-cc
cat >make.sh <<'END'
set -e
[ "$(bin/my-cc -c main.c)" = "-c main.c" ]
PATH=$PWD/bin:$PATH cc -O2 -c main.c
bin/wrapper -O2 -fprofile-use=nowhere -fplugin=pgolens -c operations.c
"$1" @arguments
"$2" -O2 -c twice.cc
"$1" -r main.o twice.o -o first.o
"$1" -r operations.o run.o -o second.o
"$1" first.o second.o -o calc
# As a nested configure would try a library that was just built.
echo 'int main(void) { return 0; }' >conftest.c
"$1" conftest.c second.o -o conftest && ./conftest && rm conftest conftest.c
echo 'int x;' | "$1" -x c -c - -o /dev/null
END
exits 0 pgolens train -- sh -c ". ./make.sh && $WORK" sh "$real" "$CXX"
has 'trained 3 units of the 4 compiled' out
exits 0 pgolens build -- sh make.sh "$real" "$CXX"
has 'optimised 4 units' out
used_whole .
nothing_left

# The compiler answers questions as ever.
for question in --version -v -dumpversion '-E -dM main.c' '-M main.c'; do
  exits 2 pgolens train -- sh -c '"$CC" '"$question"' >ours 2>&1'
  sh -c '"$CC" '"$question" 2>&1 | cmp - ours
done

FC=$(sibling gfortran)
if command -v "$FC"; then
  mkdir fortran && cd fortran
  printf 'do i = 1, 1000\n  j = i\nend do\nprint *, j\nend\n' >count.f90
  exits 0 pgolens train -- sh -c '"$0" -O2 count.f90 -o count && ./count' "$FC"
  exits 0 pgolens build -- "$FC" -O2 count.f90 -o count
  has '^The build used 100% ' out
fi
