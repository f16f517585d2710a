#include "plugin/layout/order.h"

#include "plugin/explain/decisions.h"
#include "plugin/gcc/places.h"
#include "plugin/layout/scope.h"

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
        if (NONDEBUG_INSN_P (insn))
            bytes += get_attr_min_length(insn);
    return bytes;
}

pgolens_jump_kind kind_of(edge way)
{
    rtx_insn *last = BB_END(way->src);
    if (JUMP_P(last) && any_condjump_p(last))
        return PGOLENS_JUMP_CONDITIONAL;
    return way->flags & EDGE_FALLTHRU || (JUMP_P(last) && simplejump_p(last))
               ? PGOLENS_JUMP_ALWAYS
               : PGOLENS_JUMP_INDIRECT;
}

pgolens_order_verdict decide(std::vector<basic_block> &blocks)
{
    constexpr uint32_t elsewhere = UINT32_MAX;
    std::vector<uint32_t> numbers(last_basic_block_for_fn(cfun), elsewhere), order(blocks.size());
    std::vector<pgolens_code_block> described;
    std::vector<pgolens_jump> jumps;
    for (basic_block block : blocks) {
        numbers[block->index] = described.size();
        described.push_back({count_of(block), bytes_of(block)});
    }
    for (basic_block block : blocks)
        for (edge way : block->succs)
            if (numbers[way->dest->index] != elsewhere && !(way->flags & EDGE_EH))
                jumps.push_back({numbers[block->index], numbers[way->dest->index],
                                 static_cast<uint64_t>(static_cast<double>(count_of(block)) *
                                                       as_fraction(way->probability)),
                                 kind_of(way)});
    pgolens_code code{described.data(), jumps.data(), static_cast<uint32_t>(described.size()),
                      static_cast<uint32_t>(jumps.size())};
    pgolens_order_verdict verdict = pgolens_order_blocks(&code, order.data());
    std::vector<basic_block> before = blocks;
    for (size_t i = 0; verdict.reorder && i < blocks.size(); i++)
        blocks[i] = before[order[i]];
    return verdict;
}

/* As `bbro` itself does.  GCC forbids this once that pass has run, since cleaning up may move a
   block to the other section; but the blocks are then grouped by section again. */
void rearrange()
{
    bool was_complete = std::exchange(crtl->bb_reorder_complete, false);
    cfg_layout_initialize(0);
    std::vector<basic_block> blocks;
    basic_block block = nullptr;
    FOR_EACH_BB_FN (block, cfun)
        blocks.push_back(block);
    auto others = std::stable_partition(blocks.begin(), blocks.end(), [&](basic_block each) {
        return BB_PARTITION(each) == BB_PARTITION(ENTRY_BLOCK_PTR_FOR_FN(cfun)->next_bb);
    });
    std::vector<basic_block> leading(blocks.begin(), others);
    decide(leading);
    std::copy(leading.begin(), leading.end(), blocks.begin());
    for (size_t i = 0; i < blocks.size(); i++)
        blocks[i]->aux = i + 1 < blocks.size() ? blocks[i + 1] : nullptr;
    crtl->bb_reorder_complete = was_complete;
    cfg_layout_finalize();
    FOR_EACH_BB_FN (block, cfun)
        df_recompute_luids(block);
}

} // namespace

unsigned order_blocks()
{
    const plan *in_force = plan_for_layout();
    if (!in_force || !in_force->asked.order || !crtl->bb_reorder_complete || !largest_hot_count())
        return 0;
    rearrange();
    return 0;
}

} // namespace pgolens
