#include "plugin/inlining/live_values.h"

#include "plugin/gcc/attachment.h"
#include "plugin/gcc/ipa.h"
#include "plugin/gcc/partly_set.h"
#include "plugin/gcc/places.h"

extern "C" {
#include "lib/inlining/frame.h"
#include "lib/support/hash.h"
}

namespace pgolens
{
namespace
{

constexpr const char *attachment = "pgolens live values 1";

/* A function with more values alive than this in the average block is not counted. */
constexpr size_t most_alive = 256;

struct entry {
    uint32_t key; /* of a callee, or peak_key */
    byte_range bytes;
};

constexpr uint32_t peak_key = 0;

/* The same for its clones, and after lto1 has renamed it. */
uint32_t key_of(tree callee)
{
    const char *symbol = IDENTIFIER_POINTER(DECL_ASSEMBLER_NAME(callee));
    return static_cast<uint32_t>(pgolens_hash(0, symbol, strcspn(symbol, "."))) | 1;
}

using names_by_block = std::vector<std::vector<tree>>;

/* Adds NAME to each block that it is alive at the end of.  Returns how many those are. */
size_t follow_uses(tree name, names_by_block &live_out)
{
    basic_block home = gimple_bb(SSA_NAME_DEF_STMT(name));
    std::vector<basic_block> pending;
    auto alive_at_start = [&](basic_block block) {
        if (block != home)
            for (edge in : block->preds)
                pending.push_back(in->src);
    };
    imm_use_iterator uses;
    use_operand_p use = nullptr;
    FOR_EACH_IMM_USE_FAST (use, uses, name)
        if (gphi *phi = dyn_cast<gphi *>(USE_STMT(use)))
            pending.push_back(gimple_phi_arg_edge(phi, PHI_ARG_INDEX_FROM_USE(use))->src);
        else if (!is_gimple_debug(USE_STMT(use)))
            alive_at_start(gimple_bb(USE_STMT(use)));
    size_t added = 0;
    while (!pending.empty()) {
        basic_block block = pending.back();
        pending.pop_back();
        std::vector<tree> &names = live_out[block->index];
        if (names.empty() || names.back() != name) {
            names.push_back(name);
            added++;
            alive_at_start(block);
        }
    }
    return added;
}

bool is_real_or_vector(tree name)
{
    return FLOAT_TYPE_P(TREE_TYPE(name)) || VECTOR_TYPE_P(TREE_TYPE(name));
}

std::optional<names_by_block> find_live_out(bool only_reals)
{
    names_by_block live_out(last_basic_block_for_fn(cfun));
    size_t total = 0;
    for (unsigned i = 1; i < num_ssa_names; i++) {
        tree name = ssa_name(i);
        if (name && !virtual_operand_p(name) && !is_undefined(name) &&
            (!only_reals || is_real_or_vector(name)))
            total += follow_uses(name, live_out);
        if (total > most_alive * live_out.size())
            return {};
    }
    return live_out;
}

class live_set
{
    auto_bitmap versions;

    void count(tree name, int sign)
    {
        HOST_WIDE_INT size = ROUND_UP(int_size_in_bytes(TREE_TYPE(name)), UNITS_PER_WORD);
        bool is_other = is_real_or_vector(name);
        (is_other ? values.other_bytes : values.integer_bytes) += sign * size;
        values.others += is_other ? sign : 0;
    }

  public:
    pgolens_live_values values{};

    void add(tree name)
    {
        if (bitmap_set_bit(versions, SSA_NAME_VERSION(name)))
            count(name, 1);
    }

    void remove(tree name)
    {
        if (bitmap_clear_bit(versions, SSA_NAME_VERSION(name)))
            count(name, -1);
    }
};

bool is_real_call(gimple *statement)
{
    return is_gimple_call(statement) && !gimple_call_internal_p(statement) &&
           !is_inexpensive_builtin(gimple_call_fndecl(statement));
}

struct loop_body {
    int32_t size, calls;
};

/* Of each of cfun's loops, with those inside it. */
std::vector<loop_body> measure_loops()
{
    std::vector<loop_body> bodies(number_of_loops(cfun));
    basic_block block = nullptr;
    FOR_EACH_BB_FN (block, cfun) {
        loop_body own{};
        for (gimple_stmt_iterator at = gsi_start_bb(block); !gsi_end_p(at); gsi_next(&at)) {
            own.size += estimate_num_insns(gsi_stmt(at), &eni_size_weights);
            own.calls += is_real_call(gsi_stmt(at));
        }
        for (class loop *around = block->loop_father; loop_outer(around);
             around = loop_outer(around))
            bodies[around->num] = {bodies[around->num].size + own.size,
                                   bodies[around->num].calls + own.calls};
    }
    return bodies;
}

/* Where no call is in the way, GCC will move loads and stores out of a loop, and keep their values.
   A loop with one call has none once that is inlined. */
void count_within(basic_block block, const std::vector<tree> &live_out, loop_body around,
                  std::map<uint32_t, byte_range> &found)
{
    live_set live;
    for (tree name : live_out)
        live.add(name);
    byte_range &peak = found[peak_key];
    if (around.calls == 0)
        peak.most = std::max(peak.most, pgolens_assumed_bytes_in_frame(around.size));
    for (auto at = gsi_last_nondebug_bb(block); !gsi_end_p(at); gsi_prev_nondebug(&at)) {
        gimple *statement = gsi_stmt(at);
        ssa_op_iter operands;
        tree name = NULL_TREE;
        FOR_EACH_SSA_TREE_OPERAND (name, statement, operands, SSA_OP_DEF)
            live.remove(name);
        uint32_t bytes = pgolens_bytes_in_frame(live.values, is_real_call(statement));
        peak = {std::max(peak.least, bytes), std::max(peak.most, bytes)};
        if (is_real_call(statement) && gimple_call_fndecl(statement)) {
            byte_range &range =
                found.emplace(key_of(gimple_call_fndecl(statement)), byte_range{bytes, bytes})
                    .first->second;
            range = {
                std::min(range.least, bytes),
                std::max(range.most, around.calls == 1 ? uint32_t{PGOLENS_UNKNOWN_BYTES} : bytes)};
        }
        FOR_EACH_SSA_TREE_OPERAND (name, statement, operands, SSA_OP_USE)
            live.add(name);
    }
}

bool mentions_real(gimple *statement)
{
    ssa_op_iter operands;
    tree name = NULL_TREE;
    FOR_EACH_SSA_TREE_OPERAND (name, statement, operands, SSA_OP_USE | SSA_OP_DEF)
        if (is_real_or_vector(name))
            return true;
    return false;
}

/* GCC may expand any built-in function in line. */
bool is_sure_call(gimple *statement)
{
    return is_real_call(statement) && !gimple_call_builtin_p(statement);
}

struct contents {
    bool reals, calls;
};

std::optional<byte_range> look_up(tree function, uint32_t key)
{
    attached_items<entry> entries(function, attachment);
    size_t low = 0;
    for (size_t high = entries.size(); low < high;)
        if (size_t middle = low + (high - low) / 2; entries[middle].key < key)
            low = middle + 1;
        else
            high = middle;
    if (low == entries.size() || entries[low].key != key)
        return {};
    return entries[low].bytes;
}

} // namespace

void note_live_values()
{
    std::optional<names_by_block> live_out = find_live_out(false);
    if (!live_out || !current_loops)
        return;
    std::vector<loop_body> loops = measure_loops();
    std::map<uint32_t, byte_range> found;
    basic_block block = nullptr;
    FOR_EACH_BB_FN (block, cfun)
        count_within(block, (*live_out)[block->index], loops[block->loop_father->num], found);
    std::vector<entry> entries;
    entries.reserve(found.size());
    for (auto [key, bytes] : found)
        entries.push_back({key, bytes});
    attach(current_function_decl, attachment, entries);
}

/* GCC may yet move a real out of a loop, and keeps it in a register if the loop has no call. */
std::vector<bool> find_blocks_holding_reals()
{
    std::optional<names_by_block> live_out = find_live_out(true);
    std::vector<bool> holding(last_basic_block_for_fn(cfun), true);
    if (!live_out || !current_loops)
        return holding;
    std::vector<contents> loops(number_of_loops(cfun));
    basic_block block = nullptr;
    FOR_EACH_BB_FN (block, cfun) {
        contents own{!(*live_out)[block->index].empty(), false};
        for (auto at = gsi_start_nondebug_bb(block); !gsi_end_p(at); gsi_next_nondebug(&at)) {
            own.reals = own.reals || mentions_real(gsi_stmt(at));
            own.calls = own.calls || (is_sure_call(gsi_stmt(at)) && count_of(block));
        }
        holding[block->index] = own.reals;
        for (class loop *around = block->loop_father; loop_outer(around);
             around = loop_outer(around))
            loops[around->num] = {loops[around->num].reals || own.reals,
                                  loops[around->num].calls || own.calls};
    }
    FOR_EACH_BB_FN (block, cfun)
        for (class loop *around = block->loop_father; loop_outer(around);
             around = loop_outer(around))
            if (loops[around->num].reals && !loops[around->num].calls)
                holding[block->index] = true;
    return holding;
}

byte_range peak_live_bytes(cgraph_node *node)
{
    const ipa_size_summary *summary = ipa_size_summaries->get(node);
    return look_up(node->decl, peak_key)
        .value_or(byte_range{0, pgolens_assumed_bytes_in_frame(summary ? summary->self_size : 0)});
}

byte_range live_bytes_across(cgraph_edge *call)
{
    std::optional<byte_range> counted = look_up(call->caller->decl, key_of(call->callee->decl));
    return counted ? *counted : byte_range{0, peak_live_bytes(call->caller).most};
}

} // namespace pgolens
