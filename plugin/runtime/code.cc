#include "plugin/runtime/code.h"

#include "plugin/runtime/symbols.h"

namespace pgolens::runtime
{
namespace
{

struct definition {
    tree function;
    tree statements = alloc_stmt_list(), locals = NULL_TREE;
    std::vector<tree> loop_ends{};
};

/* One function may be defined in the middle of another that needs it. */
definition *current;

void append(tree statement)
{
    append_to_statement_list_force(statement, &current->statements);
}

void assign(tree target, tree source)
{
    append(build2(MODIFY_EXPR, void_type_node, target, source));
}

tree new_part(tree_code code, tree type)
{
    tree decl = build_decl(DECL_SOURCE_LOCATION(current->function), code, NULL_TREE, type);
    DECL_ARTIFICIAL(decl) = DECL_IGNORED_P(decl) = TREE_USED(decl) = 1;
    DECL_CONTEXT(decl) = current->function;
    return decl;
}

tree new_local(tree type)
{
    return current->locals = chainon(new_part(VAR_DECL, type), current->locals);
}

tree new_label()
{
    return new_part(LABEL_DECL, void_type_node);
}

tree jump_to(tree label)
{
    return build1(GOTO_EXPR, void_type_node, label);
}

void mark(tree label)
{
    append(build1(LABEL_EXPR, void_type_node, label));
}

value compute(tree_code code, value a, value b, tree type = uint64_type_node)
{
    tree result = TREE_CODE_CLASS(code) == tcc_comparison ? boolean_type_node : type;
    return value(fold_build2(code, result, a.as(type), b.as(type)));
}

void do_if(value condition, tree statement)
{
    tree holds = build2(NE_EXPR, boolean_type_node, condition.as(uint64_type_node),
                        build_zero_cst(uint64_type_node));
    append(build3(COND_EXPR, void_type_node, holds, statement, NULL_TREE));
}

void leave_with(tree result)
{
    tree decl = DECL_RESULT(current->function);
    append(build1(RETURN_EXPR, void_type_node, build2(MODIFY_EXPR, TREE_TYPE(decl), decl, result)));
}

value call_address(tree function, const std::vector<value> &arguments)
{
    tree type = TREE_TYPE(TREE_TYPE(function)), parameter = TYPE_ARG_TYPES(type);
    std::vector<tree> passed;
    for (value argument : arguments) {
        passed.push_back(argument.as(TREE_VALUE(parameter)));
        parameter = TREE_CHAIN(parameter);
    }
    tree made = build_call_array(TREE_TYPE(type), function, passed.size(), passed.data());
    TREE_NOTHROW(made) = 1;
    if (!VOID_TYPE_P(TREE_TYPE(type)))
        return value(made);
    append(made);
    return 0;
}

/* Not every front end declares the built-in functions that we need. */
tree built_in(built_in_function code, const char *name, tree type)
{
    if (builtin_decl_explicit_p(code))
        return builtin_decl_explicit(code);
    tree decl = build_fn_decl(name, type);
    SET_DECL_ASSEMBLER_NAME(decl, DECL_NAME(decl));
    set_decl_built_in_function(decl, BUILT_IN_NORMAL, code);
    return decl;
}

} // namespace

value::value(tree expression)
{
    if (POINTER_TYPE_P(TREE_TYPE(expression)))
        expression = fold_convert(pointer_sized_int_node, expression);
    operand = fold_convert(uint64_type_node, expression);
    if (TREE_CODE(operand) != INTEGER_CST) {
        tree computed = std::exchange(operand, new_local(uint64_type_node));
        assign(operand, computed);
    }
}

tree value::as(tree type) const
{
    return fold_convert(type, POINTER_TYPE_P(type) ? fold_convert(pointer_sized_int_node, operand)
                                                   : operand);
}

/* clang-format off */
value operator+(value a, value b) { return compute(PLUS_EXPR, a, b); }
value operator-(value a, value b) { return compute(MINUS_EXPR, a, b); }
value operator*(value a, value b) { return compute(MULT_EXPR, a, b); }
value operator&(value a, value b) { return compute(BIT_AND_EXPR, a, b); }
value operator|(value a, value b) { return compute(BIT_IOR_EXPR, a, b); }
value operator^(value a, value b) { return compute(BIT_XOR_EXPR, a, b); }
value operator<<(value a, value b) { return compute(LSHIFT_EXPR, a, b); }
value operator>>(value a, value b) { return compute(RSHIFT_EXPR, a, b); }
value operator==(value a, value b) { return compute(EQ_EXPR, a, b); }
value operator!=(value a, value b) { return compute(NE_EXPR, a, b); }
value operator<(value a, value b) { return compute(LT_EXPR, a, b); }
value operator<=(value a, value b) { return compute(LE_EXPR, a, b); }
value least(value a, value b) { return compute(MIN_EXPR, a, b); }
value most(value a, value b) { return compute(MAX_EXPR, a, b); }
value not_negative(value a) { return compute(MAX_EXPR, a, 0, signed_type_for(uint64_type_node)); }
/* clang-format on */

value choose(value flag, value if_one, value if_zero)
{
    return if_zero ^ ((if_zero ^ if_one) & (0 - flag));
}

tree place::reference() const
{
    if (local)
        return local;
    tree to_anything = build_pointer_type_for_mode(type, ptr_mode, true);
    tree memory = build2(MEM_REF, type, base.as(to_anything), build_int_cst(to_anything, offset));
    TREE_THIS_VOLATILE(memory) = TREE_SIDE_EFFECTS(memory) = TREE_THIS_NOTRAP(memory) = 1;
    return memory;
}

place::operator value() const
{
    return value(reference());
}

const place &place::operator=(value stored) const
{
    assign(reference(), stored.as(type));
    return *this;
}

value place::swap_if(value expected, value stored) const
{
    tree swap = builtin_decl_explicit(int_size_in_bytes(type) == sizeof(uint64_t)
                                          ? BUILT_IN_SYNC_BOOL_COMPARE_AND_SWAP_8
                                          : BUILT_IN_SYNC_BOOL_COMPARE_AND_SWAP_4);
    return call(swap, {base + offset, expected, stored});
}

place variable(value initial)
{
    place made(0, 0, uint64_type_node);
    made.local = new_local(uint64_type_node);
    return made = initial;
}

place array::operator[](value index) const
{
    return {start + index * int_size_in_bytes(type), 0, type};
}

array structure::elements(tree type, size_t count)
{
    return {address + reserve(int_size_in_bytes(type), count), type};
}

size_t structure::reserve(size_t size, size_t count)
{
    size_t offset = ROUND_UP(used, size);
    used = offset + size * count;
    return offset;
}

void when(value condition, const steps &then, const steps &otherwise)
{
    tree other_way = new_label(), end = new_label();
    do_if(condition == 0, jump_to(other_way));
    then();
    append(jump_to(end));
    mark(other_way);
    if (otherwise)
        otherwise();
    mark(end);
}

void repeat(const steps &body)
{
    tree start = new_label();
    current->loop_ends.push_back(new_label());
    mark(start);
    body();
    append(jump_to(start));
    mark(current->loop_ends.back());
    current->loop_ends.pop_back();
}

void break_if(value condition)
{
    do_if(condition, jump_to(current->loop_ends.back()));
}

void for_range(value count, const std::function<void(value)> &body)
{
    place index = variable(0);
    repeat([&] {
        break_if(count <= index);
        body(index);
        index += 1;
    });
}

void return_if(value condition)
{
    do_if(condition, build1(RETURN_EXPR, void_type_node, NULL_TREE));
}

void return_value(value result)
{
    leave_with(result.as(TREE_TYPE(DECL_RESULT(current->function))));
}

value call(tree function, const std::vector<value> &arguments)
{
    return call_address(build_fold_addr_expr(function), arguments);
}

void call_through(value function, tree type, const std::vector<value> &arguments)
{
    call_address(function.as(build_pointer_type(type)), arguments);
}

value address_of(tree decl)
{
    return value(build_fold_addr_expr(decl));
}

value address_on_stack()
{
    tree local = new_local(char_type_node);
    TREE_ADDRESSABLE(local) = 1;
    return address_of(local);
}

value thread_pointer()
{
    if (!has_thread_pointer())
        return 0;
    return call(built_in(BUILT_IN_THREAD_POINTER, "__builtin_thread_pointer",
                         function_type(ptr_type_node, {})),
                {});
}

void define(tree function, const std::function<void(const parameters &)> &body)
{
    definition own{function};
    definition *outer = std::exchange(current, &own);
    location_t users_place = std::exchange(input_location, DECL_SOURCE_LOCATION(function));
    DECL_RESULT(function) = new_part(RESULT_DECL, TREE_TYPE(TREE_TYPE(function)));
    parameters given;
    for (tree each = TYPE_ARG_TYPES(TREE_TYPE(function)); each != void_list_node;
         each = TREE_CHAIN(each)) {
        tree parameter = new_part(PARM_DECL, TREE_VALUE(each));
        DECL_ARG_TYPE(parameter) = TREE_VALUE(each);
        DECL_ARGUMENTS(function) = chainon(DECL_ARGUMENTS(function), parameter);
        given.emplace_back(parameter);
    }
    body(given);

    tree block = DECL_INITIAL(function) = make_node(BLOCK);
    BLOCK_SUPERCONTEXT(block) = function;
    TREE_USED(block) = 1;
    DECL_SAVED_TREE(function) =
        build3(BIND_EXPR, void_type_node, own.locals, own.statements, block);
    push_struct_function(function);
    cfun->function_start_locus = cfun->function_end_locus = input_location;
    gimplify_function_tree(function);
    cgraph_node::add_new_function(function, false);
    pop_cfun();
    input_location = users_place;
    current = outer;
}

} // namespace pgolens::runtime
