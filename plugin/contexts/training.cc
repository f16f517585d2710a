/* A function becomes:

       context = enter (&description);
       ...
       __gcov0.f[i]++;  context->counters[i]++;
       ...
       announce (&context->slots[n]);  g ();

   runtime/contexts.h has the other side. */
#include "plugin/contexts/calls.h"
#include "plugin/contexts/constants.h"
#include "plugin/contexts/training.h"

#include "plugin/gcc/passes.h"
#include "plugin/gcc/places.h"
#include "plugin/gcc/profile_pass.h"
#include "plugin/gcc/reproducible.h"
#include "plugin/runtime/contexts.h"
#include "plugin/runtime/module.h"
#include "plugin/training/libgcov_calls.h"
#include "plugin/training/unit_record.h"

#include "lib/contexts/layout.h"

namespace pgolens
{
namespace
{

constexpr size_t word_size = sizeof(int64_t);

struct counted_function : numbered_calls {
    std::vector<pgolens_context_call> described;
    std::vector<pgolens_fold> folds;
};

pgolens_context_call describe(gcall *call, const pgolens_passed &passed)
{
    uint32_t flags = local_callee(call) ? PGOLENS_CALL_HAS_BODY : 0;
    if (pgolens_constants_passed(&passed, 0))
        flags |= PGOLENS_CALL_HAS_CONSTANT;
    return {place_of(location_of(call)), flags, passed};
}

uint32_t arc_counter_count()
{
    uint32_t count = 0;
    basic_block block = nullptr;
    FOR_ALL_BB_FN (block, cfun)
        for (edge out : block->succs)
            count += !EDGE_INFO(out)->ignore && !EDGE_INFO(out)->on_tree;
    return count;
}

class instrumenter
{
    const counted_function &function;
    tree words, context = make_ssa_name(ptr_type_node);

    size_t word_count() const
    {
        return runtime::slot_offset(function.entry, function.calls.size()) / word_size;
    }

    /* As part of a whole that is larger than GCC's counters, so that it cannot alias them. */
    tree word(size_t index) const
    {
        tree whole = build2(MEM_REF, words, context, build_zero_cst(build_pointer_type(words)));
        TREE_THIS_NOTRAP(whole) = 1;
        return build4(ARRAY_REF, get_gcov_type(), whole, size_int(index), NULL_TREE, NULL_TREE);
    }

    tree address_of_word(size_t index, gimple_seq *code) const
    {
        return gimple_build(code, POINTER_PLUS_EXPR, ptr_type_node, context,
                            size_int(index * word_size));
    }

    gimple_seq increment(size_t counter, bool atomic) const
    {
        gimple_seq code = nullptr;
        size_t index = runtime::counter_offset(counter) / word_size;
        tree one = build_one_cst(get_gcov_type());
        if (atomic) {
            tree address = address_of_word(index, &code);
            gimple_seq_add_stmt(
                &code,
                gimple_build_call(builtin_decl_explicit(BUILT_IN_ATOMIC_FETCH_ADD_8), 3, address,
                                  one, build_int_cst(integer_type_node, MEMMODEL_RELAXED)));
            return code;
        }
        tree count = make_ssa_name(get_gcov_type());
        gimple_seq_add_stmt(&code, gimple_build_assign(count, word(index)));
        count = gimple_build(&code, PLUS_EXPR, get_gcov_type(), count, one);
        gimple_seq_add_stmt(&code, gimple_build_assign(word(index), count));
        return code;
    }

    void count_arcs_again() const
    {
        basic_block block = nullptr;
        FOR_EACH_BB_FN (block, cfun)
            for (auto at = gsi_start_bb(block); !gsi_end_p(at); gsi_next(&at)) {
                HOST_WIDE_INT counter = counter_written_by(gsi_stmt(at), GCOV_COUNTER_ARCS);
                if (counter >= 0 && counter < function.entry.counter_count)
                    gsi_insert_seq_before(&at, increment(counter, is_gimple_call(gsi_stmt(at))),
                                          GSI_SAME_STMT);
            }
    }

    void announce(gcall *call, size_t number) const
    {
        gimple_seq code = nullptr;
        tree slot =
            address_of_word(runtime::slot_offset(function.entry, number) / word_size, &code);
        gimple_seq_add_stmt(&code, gimple_build_call(runtime::announce_function(), 1, slot));
        gimple_stmt_iterator at = gsi_for_stmt(call);
        gsi_insert_seq_before(&at, code, GSI_SAME_STMT);
    }

    void announce_calls() const
    {
        for (size_t i = 0; i < function.calls.size(); i++) {
            gcall *call = function.calls[i];
            if (gimple_bb(call) && !(gimple_call_flags(call) & ECF_RETURNS_TWICE))
                announce(call, i);
        }
    }

    void enter(tree sites) const
    {
        gcall *entering = gimple_build_call(runtime::enter_function(), 1,
                                            runtime::describe_function(function.entry, sites));
        gimple_call_set_lhs(entering, context);
        gimple_stmt_iterator at =
            gsi_start_bb(split_edge(single_succ_edge(ENTRY_BLOCK_PTR_FOR_FN(cfun))));
        gsi_insert_after(&at, entering, GSI_NEW_STMT);
    }

  public:
    explicit instrumenter(const counted_function &function)
        : function(function), words(build_array_type_nelts(get_gcov_type(), word_count()))
    {
    }

    /* SITES is the function's first counter in the unit's record. */
    void run(tree sites) const
    {
        free_dominance_info(CDI_DOMINATORS);
        enter(sites);
        count_arcs_again();
        announce_calls();
        finish_instrumenting();
    }
};

size_t site_count(const pgolens_context_entry &entry)
{
    return PGOLENS_CONTEXT_SITES(entry.counter_count, entry.indirect_count);
}

class context_training : public profile_observer
{
    std::vector<counted_function> functions;

    void spanning_tree_chosen() override
    {
        if (!optimize || !tolerates_calls())
            return;
        counted_function function{number_calls(), {}, {}};
        function.entry.counter_count = arc_counter_count();
        function.entry.copyable = can_be_copied(function.node);
        constant_uses uses = find_constant_uses(function.calls);
        for (size_t i = 0; i < function.calls.size(); i++)
            function.described.push_back(describe(function.calls[i], uses.passed[i]));
        function.folds = std::move(uses.folds);
        if (function.entry.counter_count > 0)
            functions.push_back(std::move(function));
    }

    std::vector<unsigned char> encoded_table()
    {
        std::vector<pgolens_context_entry> entries;
        for (counted_function &function : functions) {
            entries.push_back(function.entry);
            entries.back().calls = function.described.data();
            entries.back().fold_count = function.folds.size();
            entries.back().folds = function.folds.data();
        }
        pgolens_bytes bytes{};
        pgolens_context_table_encode(entries.data(), entries.size(), &bytes);
        const auto *first = static_cast<const unsigned char *>(bytes.data);
        std::vector<unsigned char> table(first, first + (bytes.failed ? 0 : bytes.size));
        pgolens_bytes_free(&bytes);
        return table;
    }

    /* Returns the record's top-N counters. */
    tree add_record(const std::vector<unsigned char> &table)
    {
        size_t sites = 0;
        for (const counted_function &function : functions)
            sites += site_count(function.entry);
        tree table_counters = NULL_TREE, site_counters = NULL_TREE;
        {
            extra_record record("__pgolens_contexts", PGOLENS_CONTEXT_RECORD_IDENT,
                                PGOLENS_CONTEXT_VERSION,
                                pgolens_hash(0, table.data(), table.size()));
            table_counters =
                extra_record::add_counters(GCOV_COUNTER_IOR, (table.size() - 1) / word_size + 1);
            site_counters = extra_record::add_counters(GCOV_COUNTER_V_TOPN, sites * top_n_counters);
        }
        runtime::add_contexts(bytes_as_counters(table, TREE_TYPE(table_counters)), table_counters);
        return site_counters;
    }

    void unit_ends() override
    {
        std::vector<unsigned char> table = encoded_table();
        if (functions.empty() || table.empty() || !runtime::unit_variable() ||
            !runtime::can_count_contexts() || must_not_depend_on_order_of_runs())
            return;
        tree counters = add_record(table);
        size_t site = 0;
        for (const counted_function &function : functions) {
            inside_function inside(function.node);
            instrumenter(function).run(build4(ARRAY_REF, get_gcov_type(), counters,
                                              size_int(site * top_n_counters), NULL_TREE,
                                              NULL_TREE));
            site += site_count(function.entry);
        }
    }
};

} // namespace

profile_observer *context_training_observer()
{
    return new context_training;
}

} // namespace pgolens
