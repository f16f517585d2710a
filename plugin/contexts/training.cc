/* A function becomes:

       context = enter (call, &description);  call = 0;
       ...
       __gcov0.f[i]++;  context->counters[i]++;
       ...
       call = &context->slots[n];  g ();

   where `call` is thread-local; runtime/contexts.h has the other side. */
#include "plugin/contexts/calls.h"
#include "plugin/contexts/training.h"

#include "plugin/gcc/passes.h"
#include "plugin/gcc/places.h"
#include "plugin/gcc/profile_pass.h"
#include "plugin/training/runtime.h"
#include "plugin/training/unit_record.h"

#include "lib/contexts/layout.h"
#include "runtime/contexts.h"

namespace pgolens
{
namespace
{

constexpr size_t word_size = sizeof(int64_t);

struct counted_function : numbered_calls {
    std::vector<pgolens_context_call> described;
};

bool is_constant(tree argument)
{
    if (TREE_CODE(argument) != ADDR_EXPR)
        return CONSTANT_CLASS_P(argument);
    tree base = get_base_address(TREE_OPERAND(argument, 0));
    return TREE_CODE(base) == FUNCTION_DECL || (VAR_P(base) && TREE_READONLY(base));
}

pgolens_context_call describe(gcall *call)
{
    uint32_t flags = local_callee(call) ? PGOLENS_CALL_HAS_BODY : 0;
    for (unsigned i = 0; i < gimple_call_num_args(call); i++)
        if (is_constant(gimple_call_arg(call, i)))
            flags |= PGOLENS_CALL_HAS_CONSTANT;
    return {place_of(location_of(call)), flags};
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

/* A resolver, and all that it calls, may run before the thread has its local storage. */
std::set<cgraph_node *> functions_of_resolvers()
{
    std::set<cgraph_node *> found;
    std::vector<cgraph_node *> pending;
    cgraph_node *node = nullptr;
    FOR_EACH_DEFINED_FUNCTION (node)
        if (node->ifunc_resolver && node->alias && node->analyzed)
            pending.push_back(node->get_alias_target());
    while (!pending.empty()) {
        node = pending.back()->ultimate_alias_target();
        pending.pop_back();
        if (found.insert(node).second)
            for (cgraph_edge *call = node->callees; call; call = call->next_callee)
                pending.push_back(call->callee);
    }
    return found;
}

/* Which arc counter STATEMENT stores to, or adds to atomically; -1 if none. */
HOST_WIDE_INT arc_counter_of(gimple *statement)
{
    tree place = NULL_TREE;
    if (gimple_store_p(statement) && is_gimple_assign(statement))
        place = gimple_assign_lhs(statement);
    else if (is_gimple_call(statement) && gimple_call_num_args(statement) == 3 &&
             TREE_CODE(gimple_call_arg(statement, 0)) == ADDR_EXPR)
        place = TREE_OPERAND(gimple_call_arg(statement, 0), 0);
    poly_int64 offset = 0;
    tree base = place ? get_addr_base_and_unit_offset(place, &offset) : NULL_TREE;
    if (!base || !VAR_P(base) || !DECL_NAME(base) ||
        strncmp(IDENTIFIER_POINTER(DECL_NAME(base)), "__gcov0", strlen("__gcov0")) != 0 ||
        offset.to_constant() % word_size != 0)
        return -1;
    return offset.to_constant() / static_cast<HOST_WIDE_INT>(word_size);
}

class instrumenter
{
    const counted_function &function;
    tree words, context = make_ssa_name(ptr_type_node);
    tree current_call = runtime_thread_variable(PGOLENS_SYMBOL_TEXT(call), ptr_type_node);

    size_t word_count() const
    {
        return PGOLENS_CONTEXT_HEAD_WORDS + function.entry.counter_count +
               function.calls.size() * PGOLENS_CONTEXT_SLOT_WORDS;
    }

    /* As part of a whole that is larger than GCC's counters, so that it cannot alias them. */
    tree word(size_t index) const
    {
        tree whole = build2(MEM_REF, words, context, build_zero_cst(build_pointer_type(words)));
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
        size_t index = PGOLENS_CONTEXT_HEAD_WORDS + counter;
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
                HOST_WIDE_INT counter = arc_counter_of(gsi_stmt(at));
                if (counter >= 0 && counter < function.entry.counter_count)
                    gsi_insert_seq_before(&at, increment(counter, is_gimple_call(gsi_stmt(at))),
                                          GSI_SAME_STMT);
            }
    }

    void announce_calls() const
    {
        size_t slot = PGOLENS_CONTEXT_HEAD_WORDS + function.entry.counter_count;
        for (gcall *call : function.calls) {
            if (gimple_bb(call) && !(gimple_call_flags(call) & ECF_RETURNS_TWICE)) {
                gimple_seq code = nullptr;
                tree address = address_of_word(slot, &code);
                gimple_seq_add_stmt(&code, gimple_build_assign(current_call, address));
                gimple_stmt_iterator at = gsi_for_stmt(call);
                gsi_insert_seq_before(&at, code, GSI_SAME_STMT);
            }
            slot += PGOLENS_CONTEXT_SLOT_WORDS;
        }
    }

    tree description(tree sites) const
    {
        const pgolens_context_entry &entry = function.entry;
        std::string name = formatted("__pgolens_contexts.%d", cfun->funcdef_no);
        auto number = [](uint32_t value) { return build_int_cstu(ptr_type_node, value); };
        tree values[PGOLENS_DESCRIPTION_SIZE] = {};
        values[PGOLENS_DESCRIBES_ROOT] = build_fold_addr_expr_with_type(
            new_static_variable((name + ".root").c_str(), words), ptr_type_node);
        values[PGOLENS_DESCRIBES_SITES] = build_fold_addr_expr_with_type(sites, ptr_type_node);
        values[PGOLENS_DESCRIBES_KEY] = number(pgolens_context_key(&entry));
        values[PGOLENS_DESCRIBES_IDENT] = number(entry.ident);
        values[PGOLENS_DESCRIBES_COUNTER_COUNT] = number(entry.counter_count);
        values[PGOLENS_DESCRIBES_CALL_COUNT] = number(entry.call_count);
        values[PGOLENS_DESCRIBES_INDIRECT_COUNT] = number(entry.indirect_count);
        vec<constructor_elt, va_gc> *elements = nullptr;
        for (size_t i = 0; i < PGOLENS_DESCRIPTION_SIZE; i++)
            CONSTRUCTOR_APPEND_ELT(elements, size_int(i), values[i]);
        tree type = build_array_type_nelts(ptr_type_node, PGOLENS_DESCRIPTION_SIZE);
        tree value = build_constructor(type, elements);
        TREE_CONSTANT(value) = TREE_STATIC(value) = 1;
        return build_fold_addr_expr(new_static_variable(name.c_str(), type, value));
    }

    void enter(tree sites) const
    {
        gimple_seq code = nullptr;
        tree call = make_ssa_name(ptr_type_node);
        gcall *entering =
            gimple_build_call(runtime_function(PGOLENS_SYMBOL_TEXT(enter), ptr_type_node,
                                               {ptr_type_node, ptr_type_node}),
                              2, call, description(sites));
        gimple_call_set_lhs(entering, context);
        gimple_seq_add_stmt(&code, gimple_build_assign(call, current_call));
        gimple_seq_add_stmt(&code, gimple_build_assign(current_call, null_pointer_node));
        gimple_seq_add_stmt(&code, entering);
        gimple_stmt_iterator at =
            gsi_start_bb(split_edge(single_succ_edge(ENTRY_BLOCK_PTR_FOR_FN(cfun))));
        gsi_insert_seq_after(&at, code, GSI_NEW_STMT);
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
        call_before_dumps(PGOLENS_SYMBOL_TEXT(publish_contexts));
        mark_virtual_operands_for_renaming(cfun);
        update_ssa(TODO_update_ssa);
        free_dominance_info(CDI_DOMINATORS);
        cgraph_edge::rebuild_edges();
    }
};

size_t site_count(const pgolens_context_entry &entry)
{
    return PGOLENS_CONTEXT_SITES(entry.counter_count, entry.indirect_count);
}

class context_training : public profile_observer
{
    std::vector<counted_function> functions;
    std::set<cgraph_node *> too_early;

    void unit_begins() override { too_early = functions_of_resolvers(); }

    void spanning_tree_chosen() override
    {
        tree decl = current_function_decl;
        if (too_early.count(cgraph_node::get(decl)) || !opt_for_fn(decl, optimize) ||
            lookup_attribute("naked", DECL_ATTRIBUTES(decl)))
            return;
        counted_function function{number_calls(), {}};
        function.entry.counter_count = arc_counter_count();
        function.entry.copyable = can_be_copied(function.node);
        for (gcall *call : function.calls)
            function.described.push_back(describe(call));
        if (function.entry.counter_count > 0)
            functions.push_back(std::move(function));
    }

    std::vector<unsigned char> encoded_table()
    {
        std::vector<pgolens_context_entry> entries;
        for (counted_function &function : functions) {
            entries.push_back(function.entry);
            entries.back().calls = function.described.data();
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
        tree type = TREE_TYPE(table_counters);
        tree original =
            new_static_variable("__pgolens_contexts_table", type, bytes_as_counters(table, type));
        tree link =
            new_static_variable("__pgolens_contexts_unit",
                                build_array_type_nelts(get_gcov_type(), PGOLENS_UNIT_LINK_WORDS));
        call_at_startup(PGOLENS_SYMBOL_TEXT(join_contexts), PGOLENS_JOIN_PRIORITY,
                        {address_of(link), address_of(original), address_of(table_counters),
                         fold_convert(size_type_node, TYPE_SIZE_UNIT(type))});
        return site_counters;
    }

    void unit_ends() override
    {
        std::vector<unsigned char> table = encoded_table();
        if (functions.empty() || table.empty() || !has_runtime())
            return;
        emit_runtime("context_enter");
        emit_runtime("context_publish");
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
