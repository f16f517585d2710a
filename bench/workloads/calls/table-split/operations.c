/* The targets of the call in main.c: two public, three static.  */
#include "operations.h"

uint64_t add(uint64_t state, uint64_t operand)
{
    return state + operand;
}
LOCAL uint64_t flip(uint64_t state, uint64_t operand)
{
    return state ^ (operand << 7);
}
uint64_t rotate(uint64_t state, uint64_t operand)
{
    return (state << 9 | state >> 55) - operand;
}
LOCAL uint64_t scale(uint64_t state, uint64_t operand)
{
    return state * 5 + operand;
}
LOCAL uint64_t fold(uint64_t state, uint64_t operand)
{
    return state ^ (state >> 11) ^ operand;
}

operation *operations[5] = {add, flip, rotate, scale, fold};
