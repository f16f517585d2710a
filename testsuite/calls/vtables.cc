/* TEST:
# A guard compares the vtable pointer only where one class accounts for all calls to the method.
. "$TESTSUITE/calls/calls.bash"
cat >open.h <<'END'
struct Shape {
    virtual long other(long value) { return -value; }
    virtual long grow(long value) = 0;
};
struct Open : Shape {
    long grow(long value) override { return value ^ 0x555; }
};
struct Closed final : Shape {
    long grow(long value) override { return value ^ 0x666; }
};
END
for flags in -fno-lto -flto '-fPIC -g -fnon-call-exceptions'; do
  rm -f ./*.gcda ./*.pgolens
  train -I. $flags
  optimise -I. $flags
  site own_classes '.vtable_guards == 2 and outcomes == ["inlined"]'
  site final_class '.vtable_guards == 1'
  site inherited '.action == "promoted" and .vtable_guards == null'
  site from_header '.action == "promoted" and .vtable_guards == null'
done
rm ./*.gcda
train -I.
optimise -I.
instructions own_classes | has 0x111
instructions own_classes | has 0x222
if [[ $("$CC" -dumpmachine) == x86_64-* ]]; then
  instructions own_classes | has '<(_ZTV|vtable for )5?Plain\+0x10>'
fi
optimise -I. -ffunction-sections
site own_classes '.action == "promoted" and .vtable_guards == null'
*/
#include <cstdio>
#include <initializer_list>

#include "open.h"

struct Plain : Shape {
    long grow(long value) override { return value ^ 0x111; }
};

struct Padding {
    virtual long size() { return mask; }
    long mask = 1;
};

// Shape is its second base, so the target is a thunk in the middle of the vtable.
struct Second : Padding, Shape {
    long grow(long value) override { return (value ^ 0x222) * mask; }
};

struct Parent : Shape {
    long grow(long value) override { return value ^ 0x333; }
};

struct Child : Parent {
    long other(long value) override { return value; }
};

#define SITE(name)                                                                                 \
    extern "C" __attribute__((noipa)) long name(Shape *shape, long value)                          \
    {                                                                                              \
        return shape->grow(value) + 1;                                                             \
    }
SITE(own_classes)
SITE(final_class)
SITE(inherited)
SITE(from_header)

int main()
{
    Shape *shapes[] = {new Plain, new Second, new Parent, new Child, new Open, new Closed};
    long value = 1;
    for (int i = 0; i < 100000; i++) {
        value = own_classes(shapes[i % 2], value);
        value = inherited(shapes[2 + i % 2], value);
        value = final_class(shapes[5], from_header(shapes[4], value));
    }
    // Every class at every site, so that each guard also fails.
    for (Shape *shape : shapes)
        for (auto call : {own_classes, final_class, inherited, from_header})
            value = value % 1000003 * 3 + call(shape, 7);
    std::printf("%ld\n", value);
    return 0;
}
