#include "plugin/layout/order.h"

#include "plugin/explain/decisions.h"
#include "plugin/gcc/places.h"
#include "plugin/layout/scope.h"

#include "cfgcleanup.h"
#include "cfgrtl.h"
#include "df.h"

extern "C" {
#include "lib/layout/order.h"
}

namespace pgolens
{
namespace
{

uint32_t bytes_of(basic_block block)
{
    uint32_t bytes = 0;
    rtx_insn *insn = nullptr;
    FOR_BB_INSNS (block, insn)
        if (NONDEBUG_INSN_P(insn) && !simplejump_p(insn))
            bytes += get_attr_min_length(insn);
    return bytes;
}

pgolens_jump_kind kind_of(edge way)
{
    rtx_insn *last = BB_END(way->src);
    if (!JUMP_P(last) || simplejump_p(last))
        return PGOLENS_JUMP_ALWAYS;
    return any_condjump_p(last) ? PGOLENS_JUMP_CONDITIONAL : PGOLENS_JUMP_INDIRECT;
}

/* The `jmp` that follows a branch whose two targets both lie elsewhere. */
bool is_second_jump(basic_block block)
{
    return single_pred_p(block) && single_pred_edge(block)->flags & EDGE_FALLTHRU &&
           block->prev_bb->index != ENTRY_BLOCK && forwarder_block_p(block);
}

bool is_in_first_section(basic_block block)
{
    return BB_PARTITION(block) == BB_PARTITION(ENTRY_BLOCK_PTR_FOR_FN(cfun)->next_bb);
}

struct description {
    std::unordered_map<basic_block, uint32_t> numbers;
    std::vector<pgolens_code_block> blocks;
    std::vector<pgolens_jump> jumps;
};

/* Leaves the cold section out. */
description describe()
{
    description code;
    basic_block block = nullptr;
    FOR_EACH_BB_FN (block, cfun)
        if (is_in_first_section(block) && !is_second_jump(block)) {
            code.numbers[block] = code.blocks.size();
            code.blocks.push_back({count_of(block), bytes_of(block)});
        }
    FOR_EACH_BB_FN (block, cfun)
        for (edge way : block->succs) {
            auto from = code.numbers.find(block);
            auto to =
                code.numbers.find(is_second_jump(way->dest) ? single_succ(way->dest) : way->dest);
            if (from != code.numbers.end() && to != code.numbers.end() &&
                !(way->flags & (EDGE_EH | EDGE_ABNORMAL_CALL)))
                code.jumps.push_back({from->second, to->second,
                                      static_cast<uint64_t>(static_cast<double>(count_of(block)) *
                                                            as_fraction(way->probability)),
                                      kind_of(way)});
        }
    return code;
}

/* As `bbro` itself does.  GCC forbids this once that pass has run, since the cleaning up may move a
   block to the other section; so it is told not to. */
void rearrange(const description &code, const std::vector<uint32_t> &order)
{
    std::vector<uint32_t> ranks(order.size());
    for (uint32_t rank = 0; rank < order.size(); rank++)
        ranks[order[rank]] = rank;
    crtl->bb_reorder_complete = false;
    cfg_layout_initialize(CLEANUP_NO_PARTITIONING);
    crtl->bb_reorder_complete = true;
    std::vector<std::pair<uint32_t, basic_block>> ranked;
    uint32_t rank = 0;
    basic_block block = nullptr;
    /* The first stays first, and one that was not described stays behind its neighbour. */
    FOR_EACH_BB_FN (block, cfun) {
        if (auto number = code.numbers.find(block); number != code.numbers.end() && !ranked.empty())
            rank = ranks[number->second];
        ranked.emplace_back(is_in_first_section(block) ? rank : UINT32_MAX, block);
    }
    std::stable_sort(ranked.begin(), ranked.end(),
                     [](const auto &a, const auto &b) { return a.first < b.first; });
    for (size_t i = 0; i < ranked.size(); i++)
        ranked[i].second->aux = i + 1 < ranked.size() ? ranked[i + 1].second : nullptr;
    cfg_layout_finalize();
    FOR_EACH_BB_FN (block, cfun)
        df_recompute_luids(block);
}

} // namespace

unsigned order_blocks()
{
    uint64_t count = plan_for_layout(&settings::order) ? largest_hot_count() : 0;
    if (!count || !crtl->bb_reorder_complete || global_options_set.x_flag_reorder_blocks_algorithm)
        return 0;
    description code = describe();
    std::vector<uint32_t> order(code.blocks.size());
    pgolens_code numbers{code.blocks.data(), code.jumps.data(),
                         static_cast<uint32_t>(code.blocks.size()),
                         static_cast<uint32_t>(code.jumps.size())};
    pgolens_order_verdict verdict = pgolens_order_blocks(&numbers, order.data());
    if (!verdict.reorder)
        return 0;
    record_for_function(PGOLENS_KIND_LAYOUT, PGOLENS_ACTION_ORDERED,
                        "more jumps fall through, or are short", count)
        .figures = {{"taken_before", static_cast<double>(verdict.taken_before)},
                    {"taken_after", static_cast<double>(verdict.taken_after)}};
    rearrange(code, order);
    return 0;
}

} // namespace pgolens
