// Multiplicative nodes.
#include "nodes.h"

uint64_t Multiply::eval(const uint64_t *v) const
{
    return evaluate(*left, v) * evaluate(*right, v);
}
