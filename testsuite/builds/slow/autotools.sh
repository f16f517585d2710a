# examples/autotools: a libtool library and its program, with and without -flto.
# shellcheck source=testsuite/builds/common.bash
. "$TESTSUITE/builds/common.bash"
need autoreconf autoconf
need automake automake
need libtoolize libtool
copy_example autotools
autoreconf -i
./configure PLUGIN="$BUILD/pgolens.so"
for flags in '-O2 -Werror' '-O2 -Werror -flto'; do
  make clean distclean-local
  make PGO=generate CFLAGS="$flags"
  ./calc amxam 10000
  make clean
  make PGO=use CFLAGS="$flags"
  calculates ./calc
  equal "$(targets .)" "add mix multiply"
  pgolens check --json . | holds '.problems == [] and .used_share == 1'
  pgolens summary --json profiles | holds '.programs == 1 and .units == 3'
done
