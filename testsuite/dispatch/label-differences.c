/* TEST:
for flags in -fPIC '-fPIC -flto' -O3; do
  rm -f ./*.gcda ./*.pgolens
  train $flags
  compile $flags
  ./prog >expected
  optimise $flags
  pgolens decisions --json --kind goto . | holds '.decisions | length == 1'
  ./prog | cmp - expected
done
*/
/* The difference of two labels can be assembled only if both lie in one section, so a handler that
   training never reached must not move to the cold one. */
#include <stdio.h>

__attribute__((noipa)) long run(const char *code)
{
    static const int offsets[] = {&&add - &&stop, &&scale - &&stop, &&show - &&stop, 0};
    long value = 1;
#define NEXT goto *(&&stop + offsets[*code++ - '0'])
    NEXT;
add:
    value += 5;
    NEXT;
scale:
    value *= 3;
    NEXT;
show:
    printf("%ld\n", value);
    NEXT;
stop:
    return value;
}

int main(int argc, char **argv)
{
    long sum = 0;
    for (int i = 0; i < 10000; i++)
        sum += run(argc > 1 || i ? "0101003" : "01203");
    printf("%ld\n", sum);
}
