// The node classes.  leaves.cc, sums.cc and products.cc define their eval().
#ifndef NODES_H
#define NODES_H

#include <cstdint>
#include <memory>

struct Node {
    virtual ~Node() = default;
    virtual uint64_t eval(const uint64_t *variables) const = 0;
};
using Tree = std::unique_ptr<Node>;

struct Variable : Node {
    explicit Variable(unsigned index) : index(index) {}
    uint64_t eval(const uint64_t *variables) const override;
    unsigned index;
};

struct Constant : Node {
    explicit Constant(uint64_t value) : value(value) {}
    uint64_t eval(const uint64_t *variables) const override;
    uint64_t value;
};

struct Binary : Node {
    Binary(Tree left, Tree right) : left(std::move(left)), right(std::move(right)) {}
    Tree left, right;
};

struct Add : Binary {
    using Binary::Binary;
    uint64_t eval(const uint64_t *variables) const override;
};

struct Subtract : Binary {
    using Binary::Binary;
    uint64_t eval(const uint64_t *variables) const override;
};

struct Multiply : Binary {
    using Binary::Binary;
    uint64_t eval(const uint64_t *variables) const override;
};

#if FORM == 1
// GCC's bound member function extension yields the address that a virtual call would reach.
#pragma GCC diagnostic ignored "-Wpmf-conversions"
#define GUARD(Class)                                                                               \
    if (target == (Method)&Class::eval)                                                            \
    return static_cast<const Class &>(node).Class::eval(variables)

__attribute__((always_inline)) static inline uint64_t evaluate(const Node &node,
                                                               const uint64_t *variables)
{
    using Method = uint64_t (*)(const Node *, const uint64_t *);
    Method target = (Method)(node.*&Node::eval);
    GUARD(Variable);
    GUARD(Add);
    GUARD(Constant);
    GUARD(Multiply);
    return node.eval(variables);
}
#else
static inline uint64_t evaluate(const Node &node, const uint64_t *variables)
{
    return node.eval(variables);
}
#endif

#endif
