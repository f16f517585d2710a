# A C++ library with virtual calls across its units exports what stock GCC's does.
# shellcheck source=testsuite/calls/links.bash
. "$TESTSUITE/calls/links.bash"

DRIVER=$CXX
rm ./*.c
cat >shape.h <<'END'
struct Shape { virtual long grow(long) = 0; };
struct Keyed : Shape { long grow(long) override; };
struct Inline : Shape { long grow(long value) override { return value ^ 5; } };
Shape *pick(int which);
long drive(Shape *shape, long value);
END
cat >target.cc <<'END'
#include "shape.h"
namespace { struct Local : Shape { long grow(long value) override { return value + 7; } } local; }
long Keyed::grow(long value) { return value * 3 % 1009; }
static Keyed keyed;
static Inline inlined;
Shape *pick(int which) { return which == 0 ? &keyed : which == 1 ? (Shape *)&inlined : &local; }
END
cat >caller.cc <<'END'
#include "shape.h"
long drive(Shape *shape, long value) { return shape->grow(value) + 1; }
END
cat >main.cc <<'END'
#include <stdio.h>
#include "shape.h"
int main()
{
    long value = 1;
    for (int i = 0; i < 90000; i++)
        value = drive(pick(i % 3), value);
    return printf("%ld\n", value) < 0;
}
END
train_units -fPIC
with_plugin -flto -fPIC ./*.cc
promotes 3
LINKERS=(bfd)
mkdir stock
for unit in caller target; do without_plugin -flto -fPIC $unit.cc -o stock/$unit.o -dumpdir ./; done
for linker in "${LINKERS[@]}"; do
  for folder in . stock; do
    "$CXX" "${LINK[@]}" -fuse-ld="$linker" -shared -Wl,--no-undefined "$folder"/{caller,target}.o -o "$folder/libpart.so"
  done
  diff <(dynamic_symbols libpart.so) <(dynamic_symbols stock/libpart.so)
  "$CXX" -O2 main.o ./libpart.so -o prog
  ./prog | cmp - trained
done
