/* A notation for the code that a training build runs.

   The runtime is not compiled with the plugin.  It is built afresh for each unit, as functions that
   GCC compiles like the unit's own, with the unit's flags.  An expression or assignment written
   with the classes below does not compute anything: it appends that step to the function that is
   being defined.  So `when (a < b, ...)` is the program's `if`, and a plain `if` is the plugin's. */
#ifndef PGOLENS_PLUGIN_RUNTIME_CODE_H
#define PGOLENS_PLUGIN_RUNTIME_CODE_H

#include "plugin/gcc/headers.h"

namespace pgolens::runtime
{

/* An unsigned number of 64 bits, which may be an address.  It never changes. */
class value
{
  public:
    value(uint64_t constant) : operand(build_int_cstu(uint64_type_node, constant)) {}
    explicit value(tree expression);
    tree as(tree type) const;

  private:
    tree operand;
};

value operator+(value a, value b);
value operator-(value a, value b);
value operator*(value a, value b);
value operator&(value a, value b);
value operator|(value a, value b);
value operator^(value a, value b);
value operator<<(value a, value b);
value operator>>(value a, value b);

/* These give 0 or 1, and are combined with & and |. */
value operator==(value a, value b);
value operator!=(value a, value b);
value operator<(value a, value b);
value operator<=(value a, value b);

value least(value a, value b);
value most(value a, value b);
value not_negative(value a); /* 0 in place of a number whose top bit is set */
value choose(value flag, value if_one, value if_zero); /* with no branch */

/* A variable or a field.  Memory is volatile, so each read is one load, and GCC makes of a loop
   neither a call to the C library nor vector code that the processor may lack. */
class place
{
  public:
    place(value base, size_t offset, tree type) : base(base), offset(offset), type(type) {}
    place(const place &) = default;
    operator value() const;
    const place &operator=(value stored) const;
    const place &operator=(const place &other) const { return *this = value(other); }
    void operator+=(value more) const { *this = *this + more; }

    /* Atomically; tells whether it held EXPECTED.  For a field of a pointer's size. */
    value swap_if(value expected, value stored) const;

  private:
    value base;
    size_t offset;
    tree type, local = NULL_TREE;
    tree reference() const;
    friend place variable(value initial);
};

place variable(value initial);

struct array {
    value start;
    tree type;
    place operator[](value index) const;
};

/* A view of a structure in the program.  A subclass lists its fields, in order. */
class structure
{
  public:
    const value address;
    explicit structure(value address) : address(address) {}
    size_t size() const { return ROUND_UP(used, sizeof(uint64_t)); }

  protected:
    place field(tree type) { return {address, reserve(int_size_in_bytes(type), 1), type}; }
    place number() { return field(uint64_type_node); }
    place pointer() { return field(pointer_sized_int_node); }
    array elements(tree type, size_t count);

    /* Room for COUNT items of SIZE bytes, aligned to that size; returns its offset. */
    size_t reserve(size_t size, size_t count);
    template <typename Structure> size_t room_for(size_t count)
    {
        return reserve(sizeof(uint64_t), count * Structure(0).size() / sizeof(uint64_t));
    }

  private:
    size_t used = 0;
};

template <typename Structure> size_t size_in_program()
{
    return Structure(0).size();
}

/* One of an array of structures. */
template <typename Structure> Structure item(value start, value index)
{
    return Structure(start + index * size_in_program<Structure>());
}

using steps = std::function<void()>;

void when(value condition, const steps &then, const steps &otherwise = nullptr);
void repeat(const steps &body);
void break_if(value condition);
void for_range(value count, const std::function<void(value)> &body);
void return_if(value condition);
void return_value(value result);

/* Each structure of a list that is linked through the field NEXT. */
template <typename Structure, typename Body>
void for_list(value first, place Structure::*next, const Body &body)
{
    place cursor = variable(first);
    repeat([&] {
        Structure each(cursor);
        break_if(each.address == 0);
        body(each);
        cursor = each.*next;
    });
}

/* FUNCTION is a declaration.  Gives 0 if it returns nothing. */
value call(tree function, const std::vector<value> &arguments);
void call_through(value function, tree type, const std::vector<value> &arguments);
value address_of(tree decl);
value address_on_stack();

/* Differs between threads that are alive, where the target has such a register; else 0. */
value thread_pointer();

/* Fills in the body of FUNCTION, from symbols.h, and hands it to GCC. */
using parameters = std::vector<value>;
void define(tree function, const std::function<void(const parameters &)> &body);

} // namespace pgolens::runtime

#endif
