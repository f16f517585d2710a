#include "plugin/runtime/simulator.h"

#include "plugin/runtime/module.h"
#include "plugin/runtime/symbols.h"

namespace pgolens::runtime
{
namespace
{

/* A guess is an outcome, above a few bits of confidence in it. */
constexpr unsigned confidence_bits = 3, full_confidence = (1 << confidence_bits) - 1;
constexpr unsigned outcome_bits = 16 - confidence_bits;

/* A row has a guess for each predictor but the bias, so that it is one word. */
constexpr unsigned row_bits = 16, fewest_rows = 1 << 10, most_rows = 1 << row_bits;
constexpr unsigned guesses_per_row = predictors - 1;

/* A predictor's penalty is a moving average of its misses over about 2^memory_bits events. */
constexpr unsigned memory_bits = 7, miss_penalty = 1 << (15 - memory_bits);

constexpr unsigned line_bits = 6, page_bits = 12, page_size = 1 << page_bits;
constexpr unsigned near_line_bits = 20 - line_bits, near_pages = 1 << (20 - page_bits);
constexpr unsigned far_page_bits = 24 - page_bits, far_pages = 1 << far_page_bits;

/* Linux maps nothing else within 128 MiB of the first thread's stack. */
constexpr uint64_t stack_reach = 120 << 20;

struct simulator : structure {
    using structure::structure;
    place samples = number(), row_mask = number();

    /* The far cache holds the last pages that were new.  They are numbered in that order, and those
       of one hash are chained, newest first. */
    place pages_seen = field(uint32_type_node);
    size_t pages = reserve(sizeof(uint64_t), far_pages);
    size_t older_pages = reserve(sizeof(uint32_t), far_pages);
    size_t newest_pages = reserve(sizeof(uint32_t), far_pages);

    size_t line_tags = reserve(sizeof(uint16_t), 1 << near_line_bits);
    size_t rows = reserve(sizeof(uint64_t), most_rows);

    array table(size_t offset, tree type) const { return {address + offset, type}; }
};

value hashed(value number, unsigned bits)
{
    return number * 0x9e3779b97f4a7c15U >> (64 - bits);
}

/* That stack starts anywhere within a page, so its addresses must have no say.  Any other thread's
   lies just below its thread pointer, and starts at a fixed place in its page. */
value is_on_first_stack(const module_state &module, value address)
{
    value stack = module.stack;
    return (thread_pointer() < stack) & (address - stack + stack_reach < 2 * stack_reach);
}

/* Tells whether GUESS was wrong, and moves it towards OUTCOME. */
value learn(const place &guess, value outcome, unsigned most_confidence)
{
    value old = guess, confidence = old & full_confidence;
    value wrong = old >> confidence_bits != outcome;
    value weakened = choose(confidence != 0, old - 1, outcome << confidence_bits);
    guess = choose(wrong, weakened, old + (confidence < most_confidence));
    return wrong;
}

value mispredicts(const module_state &module, const simulated_site &site, const place &history,
                  const event &seen)
{
    place code = variable(seen.outcome), step = variable(1); /* bits of history for one event */
    when(seen.is_call, [&] {
        value offset = choose(is_on_first_stack(module, code), 0, code & (page_size - 1));
        code = hashed(hashed(offset, 32), outcome_bits);
        step = 4;
    });
    simulator tables(module.simulator);
    array guesses = tables.table(tables.rows, uint16_type_node);
    value outcome = code, local = site.history, global = history;
    value row_mask = tables.row_mask, salt = seen.key << 24;
    const value contexts[predictors] = {0, local & ((1 << 4 * step) - 1), local & UINT32_MAX,
                                        global & 0xff, global & 0xffffff};
    /* The least penalty wins, and its lowest bit says whether it was wrong. */
    place best = variable(UINT64_MAX);
    for (unsigned i = 0; i < predictors; i++) {
        value row = hashed(contexts[i] ^ salt, row_bits) & row_mask;
        /* Random branches fill the long predictors' tables, and a pattern must soon displace that. */
        value wrong =
            learn(i == bias ? site.usual_outcome : guesses[row * guesses_per_row + (i - 1)],
                  outcome, i == long_local || i == long_global ? 1 : full_confidence);
        value penalty = site.penalties[i];
        best = least(best, penalty << 4 | i << 1 | wrong);
        site.penalties[i] = penalty - (penalty >> memory_bits) + wrong * miss_penalty;
    }
    site.history = local << step ^ outcome;
    history = global << step ^ outcome;
    return best & 1;
}

/* Returns the number of PAGE, and sets IS_NEW if it was not in the far cache. */
value number_page(const simulator &tables, value page, const place &is_new)
{
    array pages = tables.table(tables.pages, uint64_type_node);
    array older_pages = tables.table(tables.older_pages, uint32_type_node);
    place newest = tables.table(tables.newest_pages, uint32_type_node)[hashed(page, far_page_bits)];
    value seen = tables.pages_seen, evicted = not_negative(seen - far_pages);
    place number = variable(newest);
    repeat([&] {
        is_new = number <= evicted;
        break_if(is_new);
        break_if(pages[number & (far_pages - 1)] == page);
        number = least(older_pages[number & (far_pages - 1)], number - 1);
    });
    when(is_new, [&] {
        number = seen + 1;
        pages[number & (far_pages - 1)] = page;
        older_pages[number & (far_pages - 1)] = newest;
        newest = number;
        tables.pages_seen = number;
    });
    return number;
}

value misses_near_cache(const simulator &tables, value line)
{
    place slot =
        tables.table(tables.line_tags, uint16_type_node)[line & ((1 << near_line_bits) - 1)];
    value tag = hashed(line >> near_line_bits, 16) | 1, missed = slot != tag;
    slot = tag;
    return missed;
}

/* A processor prefetches a steady stride, and the lines next to the last one.  A gap in the samples
   is not taken for a jump. */
value is_prefetched(const simulated_site &site, value address, value follows_gap)
{
    constexpr uint64_t reach = 2 << line_bits;
    value stride = choose(follows_gap, site.stride, address - site.last_read);
    value expected = (stride == site.stride) | (stride + reach <= 2 * reach);
    site.last_read = address;
    site.stride = stride;
    return expected;
}

} // namespace

void add_simulator()
{
    share_storage("simulator", size_in_program<simulator>(), simulator_offered, [](value storage) {
        with_module([&](const module_state &module) { module.simulator = storage; });
    });
}

void expect_samples(const module_state &module, value samples)
{
    simulator tables(module.simulator);
    array rows = tables.table(tables.rows, uint64_type_node);
    tables.samples += samples;
    place count = variable(most(tables.row_mask + 1, fewest_rows));
    repeat([&] {
        break_if(least(tables.samples, most_rows) <= count);
        /* Whichever way a context's new bit falls, it finds what it had learnt. */
        for_range(count, [&](value i) { rows[count + i] = rows[i]; });
        count = count * 2;
    });
    tables.row_mask = count - 1;
}

void shrink_tables(const module_state &module)
{
    simulator tables(module.simulator);
    tables.samples = 0;
    tables.row_mask = 0;
}

misses simulate(const module_state &module, const simulated_site &site, const place &history,
                const event &seen)
{
    value wrong = mispredicts(module, site, history, seen);
    place near = variable(0), far = variable(0);
    when((seen.read != 0) & (is_on_first_stack(module, seen.read) == 0), [&] {
        simulator tables(module.simulator);
        value page = number_page(tables, seen.read >> page_bits, far);
        value line = (page << page_bits | (seen.read & (page_size - 1))) >> line_bits;
        /* While all the pages would fit, a line is missing only because no sample has read it. */
        near = misses_near_cache(tables, line) & (far | (near_pages < tables.pages_seen));
        near = near & (is_prefetched(site, seen.read, seen.follows_gap) == 0);
        far = far & near;
    });
    return {wrong, near, far};
}

} // namespace pgolens::runtime
