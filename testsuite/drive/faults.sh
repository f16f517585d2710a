# A build that cannot have worked is an error that names the cure.
# shellcheck shell=bash disable=SC2016 source=testsuite/drive/common.bash
. "$TESTSUITE/drive/common.bash"
project make
exits 2 pgolens build -- make
has 'cannot read default.pgo.*pgolens train' err
exits 2 pgolens build -p main.c -- make
exits 2 pgolens train --arg hot=101 -- make
has 'hot with .*100' err
make
exits 2 pgolens train -- sh -c "make && $WORK"
has "compiled nothing.*'make -B'" err

for flags in -O2 '-O2 -flto'; do
  exits 0 pgolens train -- sh -c "make -B CFLAGS='$flags' && $WORK && strip -o stripped calc"
  exits 2 pgolens build -- make
  has 'compiled nothing' err
  # The link fails, or it does not; the cause is named either way.
  rm main.o
  exits 2 pgolens build -- make CFLAGS="$flags"
  has 'still instrumented: .*libsteps.a, operations.o' err
  exits 2 pgolens build -- make -B CFLAGS="$flags"
  has '1 file from training is still instrumented: stripped\.' err
  rm stripped
done
cp "$BUILD"/pgolens{,-preload.so} .
exits 0 pgolens build -- make -B
rm pgolens pgolens-preload.so

echo 'int main(void) { return 0; }' >other.c
mkdir other
exits 2 env -C other "$BUILD/pgolens" build -p ../default.pgo -- "$CC" -O2 ../other.c
has 'none of .*default.pgo fits' err

echo 'int unused(int x) { return x * x; }' >unused.c
exits 0 pgolens train -- sh -c '"$CC" main.c run.c operations.c unused.c -o calc && ./calc a 1000'
has '^Nothing ran in 1 source: unused.c' out
has '4 units had no -O flag' err

# A command with no plugin beside it, for a compiler that has none installed.
if [ ! -e "$("$CC" -print-file-name=plugin)/pgolens.so" ]; then
  mkdir alone
  cp "$BUILD/pgolens" alone
  exits 2 alone/pgolens train -- make -B
  has 'pgolens-preload.so is neither' err
  cp "$BUILD/pgolens-preload.so" alone
  echo damaged >alone/pgolens.so
  exits 2 alone/pgolens train -- make -B
  has 'no plugin fits .*make install TARGET_GCC=/.*gcc' err
  PGOLENS_PLUGIN=$BUILD/pgolens.so exits 0 alone/pgolens train -- sh -c "make -B && $WORK"
fi
nothing_left
