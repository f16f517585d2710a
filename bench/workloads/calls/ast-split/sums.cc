// Additive nodes.
#include "nodes.h"

uint64_t Add::eval(const uint64_t *v) const
{
    return evaluate(*left, v) + evaluate(*right, v);
}
uint64_t Subtract::eval(const uint64_t *v) const
{
    return evaluate(*left, v) - evaluate(*right, v);
}
