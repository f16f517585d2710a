// An expression tree with a virtual eval(), all in one unit.  Every call site sees five classes
// and none reaches half of the calls.  Each tree is evaluated again and again, so the order of
// targets repeats.  Cases: small (200 leaves) and large (1000 leaves, a longer sequence for the
// branch predictors to hold).  Form 1 guards the four most frequent classes.
#include "../kernel.h"

#include <memory>

struct Node {
    virtual ~Node() = default;
    virtual uint64_t eval(const uint64_t *variables) const = 0;
};
using Tree = std::unique_ptr<Node>;

#if FORM == 1
__attribute__((always_inline))
#endif
static inline uint64_t
evaluate(const Node &node, const uint64_t *variables);

struct Variable : Node {
    explicit Variable(unsigned index) : index(index) {}
    uint64_t eval(const uint64_t *variables) const override { return variables[index]; }
    unsigned index;
};

struct Constant : Node {
    explicit Constant(uint64_t value) : value(value) {}
    uint64_t eval(const uint64_t *) const override { return value; }
    uint64_t value;
};

struct Binary : Node {
    Binary(Tree left, Tree right) : left(std::move(left)), right(std::move(right)) {}
    Tree left, right;
};

struct Add : Binary {
    using Binary::Binary;
    uint64_t eval(const uint64_t *v) const override
    {
        return evaluate(*left, v) + evaluate(*right, v);
    }
};

struct Multiply : Binary {
    using Binary::Binary;
    uint64_t eval(const uint64_t *v) const override
    {
        return evaluate(*left, v) * evaluate(*right, v);
    }
};

struct Subtract : Binary {
    using Binary::Binary;
    uint64_t eval(const uint64_t *v) const override
    {
        return evaluate(*left, v) - evaluate(*right, v);
    }
};

static inline uint64_t evaluate(const Node &node, const uint64_t *variables)
{
#if FORM == 1
    // GCC's bound member function extension yields the address that a virtual call would reach.
#pragma GCC diagnostic ignored "-Wpmf-conversions"
    using Method = uint64_t (*)(const Node *, const uint64_t *);
    Method target = (Method)(node.*&Node::eval);
#define GUARD(Class)                                                                               \
    if (target == (Method)&Class::eval)                                                            \
    return static_cast<const Class &>(node).Class::eval(variables)
    GUARD(Variable);
    GUARD(Add);
    GUARD(Constant);
    GUARD(Multiply);
#endif
    return node.eval(variables);
}

constexpr unsigned VARIABLES = 8;

static Tree grow(unsigned leaves)
{
    unsigned pick = next_random() % 10;
    if (leaves == 1) {
        if (pick < 6)
            return std::make_unique<Variable>(next_random() % VARIABLES);
        return std::make_unique<Constant>(next_random() | 1);
    }
    unsigned split = 1 + next_random() % (leaves - 1);
    Tree left = grow(split), right = grow(leaves - split);
    if (pick < 5)
        return std::make_unique<Add>(std::move(left), std::move(right));
    if (pick < 8)
        return std::make_unique<Multiply>(std::move(left), std::move(right));
    return std::make_unique<Subtract>(std::move(left), std::move(right));
}

int main(int argc, char **argv)
{
    long rounds = start(argc, argv);
    unsigned leaves = argc > 3 && strcmp(argv[3], "large") == 0 ? 1000 : 200;
    uint64_t variables[VARIABLES] = {}, sum = 0;
    for (int formula = 0; formula < 16; formula++) {
        Tree tree = grow(leaves);
        for (long round = 0; round < rounds; round++) {
            variables[round % VARIABLES] = next_random();
            sum = sum * 31 + evaluate(*tree, variables);
        }
    }
    return finish(sum);
}
