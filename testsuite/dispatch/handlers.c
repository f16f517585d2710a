/* TEST:
[[ $("$CC" -dumpmachine) == x86_64-* ]] || skip "this test reads x86-64 instructions"
train
optimise
pgolens decisions --json --kind call . | holds '
  (.decisions[] | select(.function == "add").reason | test("handler")) and
  ([.decisions[] | select(.function == "forward").action] == ["promoted"]) and
  ([.decisions[] | select(.function == "fetch").action] == ["promoted"])'
instructions add | lacks imul
instructions add | has 'jmp +\*'

optimise "$ARG-force=calls"
instructions add | has imul
*/
#include <stdio.h>

struct step;
typedef unsigned long handler(const struct step *step, unsigned long value);
struct step {
    handler *run;
};

__attribute__((noclone)) unsigned long add(const struct step *step, unsigned long value)
{
    return step[1].run(step + 1, value + 77);
}

unsigned long scale(const struct step *step, unsigned long value)
{
    return step[1].run(step + 1, value * 1000003);
}

unsigned long stop(const struct step *step, unsigned long value)
{
    return value;
}

/* It has a handler's type, but its target calls no other. */
__attribute__((noipa)) unsigned long forward(const struct step *step, unsigned long value)
{
    return step->run(step, value);
}

/* Nor does this target, as a rule. */
unsigned long buffered(const struct step *step, unsigned long value)
{
    return value % 64 ? value + 1 : step[1].run(step + 1, value);
}

__attribute__((noipa)) unsigned long fetch(const struct step *step, unsigned long value)
{
    return step->run(step, value + 1);
}

struct step program[101], reader[] = {{buffered}, {stop}};

int main(void)
{
    for (int i = 0; i < 100; i++)
        program[i].run = i % 2 ? scale : add;
    program[100].run = stop;
    unsigned long value = 0;
    for (int i = 0; i < 10000; i++)
        value = forward(&program[100], program[0].run(program, value)) + fetch(reader, i);
    printf("%lu\n", value);
}
