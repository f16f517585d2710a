#include "plugin/selects/barrier.h"

#include "plugin/gcc/per_function.h"

#include "cfgrtl.h"
#include "explow.h"
#include "expr.h"

namespace pgolens
{
namespace
{

/* A second argument tells our calls from those of std::launder. */
enum purpose { passes_value, gives_spare_address };

/* The texts by which RTL passes know our asms.  The first two would do no harm if they stayed. */
constexpr const char *barrier_text = "/* pgolens barrier */", *pin_text = "/* pgolens pin */",
                     *spare_text = ".error \"pgolens: a spare address was left undefined\"";

per_function<bool> has_any;

gimple *build_call(tree result, tree value, purpose wanted)
{
    *has_any = true;
    gcall *call =
        gimple_build_call_internal(IFN_LAUNDER, 2, value, build_int_cst(integer_type_node, wanted));
    gimple_call_set_lhs(call, result);
    gimple_call_set_nothrow(call, true);
    return call;
}

vec<tree, va_gc> *operand(const std::string &constraint, tree value)
{
    vec<tree, va_gc> *operands = nullptr;
    tree text = build_string(constraint.size() + 1, constraint.c_str());
    vec_safe_push(operands, build_tree_list(build_tree_list(NULL_TREE, text), value));
    return operands;
}

gimple *as_asm(gimple *call)
{
    tree result = gimple_call_lhs(call);
    if (!result)
        return gimple_build_nop();
    std::string place = SCALAR_FLOAT_TYPE_P(TREE_TYPE(result)) ? real_register_constraint : "r";
    bool passes = tree_to_shwi(gimple_call_arg(call, 1)) == passes_value;
    gasm *made = gimple_build_asm_vec(passes ? barrier_text : spare_text,
                                      passes ? operand("0", gimple_call_arg(call, 0)) : nullptr,
                                      operand("=" + place, result), nullptr, nullptr);
    SSA_NAME_DEF_STMT(result) = made;
    return made;
}

/* Calls VISIT with the instruction, its output if it has one, and its ASM_OPERANDS. */
template <typename Visitor> void for_each_asm(const char *text, Visitor visit)
{
    rtx_insn *next = *has_any ? get_insns() : nullptr;
    for (rtx_insn *each = next; each; each = next) {
        next = NEXT_INSN(each);
        rtx assembly = NONJUMP_INSN_P(each) ? extract_asm_operands(PATTERN(each)) : NULL_RTX;
        if (!assembly || strcmp(ASM_OPERANDS_TEMPLATE(assembly), text) != 0)
            continue;
        rtx first =
            GET_CODE(PATTERN(each)) == PARALLEL ? XVECEXP(PATTERN(each), 0, 0) : PATTERN(each);
        visit(each, GET_CODE(first) == SET ? SET_DEST(first) : NULL_RTX, assembly);
    }
}

void replace_by_move(rtx_insn *instruction, rtx to, rtx from)
{
    start_sequence();
    emit_move_insn(to, force_operand(from, NULL_RTX));
    rtx_insn *moves = get_insns();
    end_sequence();
    emit_insn_before_setloc(moves, instruction, INSN_LOCATION(instruction));
    delete_insn(instruction);
}

} // namespace

gimple *build_barrier(tree result, tree value)
{
    return build_call(result, value, passes_value);
}

gimple *build_spare_address(tree result)
{
    return build_call(result, null_pointer_node, gives_spare_address);
}

bool is_barrier(gimple *statement)
{
    return gimple_call_internal_p(statement, IFN_LAUNDER) && gimple_call_num_args(statement) == 2;
}

gimple *build_pin()
{
    *has_any = true;
    gasm *pin = gimple_build_asm_vec(pin_text, nullptr, nullptr, nullptr, nullptr);
    gimple_asm_set_volatile(pin, true);
    return pin;
}

unsigned lower_barriers()
{
    if (!*has_any)
        return 0;
    basic_block block = nullptr;
    FOR_EACH_BB_FN (block, cfun)
        for (auto at = gsi_start_bb(block); !gsi_end_p(at); gsi_next(&at))
            if (gimple *call = gsi_stmt(at); is_barrier(call)) {
                gimple *lowered = as_asm(call);
                gimple_call_set_lhs(call, NULL_TREE);
                gsi_replace(&at, lowered, false);
            }
    return 0;
}

unsigned allocate_spare_slot()
{
    rtx slot = NULL_RTX;
    for_each_asm(spare_text, [&](rtx_insn *instruction, rtx address, rtx) {
        if (!slot)
            slot = assign_stack_local(word_mode, UNITS_PER_WORD, 0);
        replace_by_move(instruction, address,
                        convert_memory_address(ptr_mode, copy_rtx(XEXP(slot, 0))));
    });
    return 0;
}

unsigned remove_barriers()
{
    for_each_asm(barrier_text, [](rtx_insn *instruction, rtx result, rtx assembly) {
        replace_by_move(instruction, result, ASM_OPERANDS_INPUT(assembly, 0));
    });
    return 0;
}

unsigned remove_pins()
{
    for_each_asm(pin_text, [](rtx_insn *instruction, rtx, rtx) { delete_insn(instruction); });
    return 0;
}

} // namespace pgolens
