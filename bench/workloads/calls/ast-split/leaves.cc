// Nodes without children.
#include "nodes.h"

uint64_t Variable::eval(const uint64_t *variables) const
{
    return variables[index];
}
uint64_t Constant::eval(const uint64_t *) const
{
    return value;
}
