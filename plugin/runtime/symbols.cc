#include "plugin/runtime/symbols.h"

#include "plugin/gcc/places.h"

namespace pgolens::runtime
{
namespace
{

constexpr unsigned cache_line_bits = 64 * BITS_PER_UNIT;

/* A line of a system header, where GCC gives no warning. */
location_t quiet_location()
{
    static const location_t location = [] {
        linemap_add(line_table, LC_RENAME_VERBATIM, 1, "<built-in>", 1);
        return linemap_line_start(line_table, 1, 1);
    }();
    return location;
}

tree identifier_for(const std::string &name)
{
    return get_identifier(("__pgolens_" + name).c_str());
}

std::string versioned(const std::string &name)
{
    return std::to_string(layout_version) + "_" + name;
}

tree existing(tree identifier)
{
    symtab_node *node = symtab_node::get_for_asmname(identifier);
    return node ? node->decl : NULL_TREE;
}

tree declare(tree identifier, tree type)
{
    any_size_allowed quiet;
    tree decl = build_decl(quiet_location(), FUNC_OR_METHOD_TYPE_P(type) ? FUNCTION_DECL : VAR_DECL,
                           identifier, type);
    SET_DECL_ASSEMBLER_NAME(decl, identifier);
    DECL_ARTIFICIAL(decl) = DECL_IGNORED_P(decl) = TREE_USED(decl) = TREE_STATIC(decl) = 1;
    TREE_ADDRESSABLE(decl) = 1;
    return decl;
}

void add_attribute(tree decl, const char *name, tree argument = NULL_TREE)
{
    DECL_ATTRIBUTES(decl) = tree_cons(get_identifier(name), argument, DECL_ATTRIBUTES(decl));
}

tree string_argument(const std::string &text)
{
    return build_tree_list(NULL_TREE, build_string(text.size() + 1, text.c_str()));
}

void share_within_module(tree decl)
{
    TREE_PUBLIC(decl) = DECL_WEAK(decl) = 1;
    DECL_VISIBILITY(decl) = VISIBILITY_HIDDEN;
    DECL_VISIBILITY_SPECIFIED(decl) = 1;
}

void make_comdat(tree decl)
{
    share_within_module(decl);
    DECL_COMDAT(decl) = 1;
    make_decl_one_only(decl, DECL_ASSEMBLER_NAME(decl));
}

/* GCC calls every comdat section of data `progbits`, of which the assembler would warn.  So the name
   goes on with the rest of the directive, and makes a comment of what GCC adds. */
void put_in_section(tree variable, const std::string &name, const char *kind)
{
    std::string section = formatted("%s,\"awG\",%%%s,%s,comdat %s", name.c_str(), kind,
                                    IDENTIFIER_POINTER(DECL_NAME(variable)), ASM_COMMENT_START);
    add_attribute(variable, "section", string_argument(section));
    set_decl_section_name(variable, section.c_str());
    /* LTO would otherwise make it local, and forget its section. */
    DECL_PRESERVE_P(variable) = 1;
}

} // namespace

tree find_symbol(const std::string &name)
{
    return existing(identifier_for(name));
}

tree function_type(tree result, const std::vector<tree> &parameter_types)
{
    std::vector<tree> types = parameter_types;
    return build_function_type_array(result, types.size(), types.data());
}

tree new_function(const std::string &name, tree type)
{
    tree attributes =
        tree_cons(get_identifier("transaction_pure"), NULL_TREE, TYPE_ATTRIBUTES(type));
    tree decl = declare(identifier_for(name), build_type_attribute_variant(type, attributes));
    TREE_NOTHROW(decl) = DECL_UNINLINABLE(decl) = 1;
    DECL_NO_INSTRUMENT_FUNCTION_ENTRY_EXIT(decl) = 1;
    DECL_FUNCTION_SPECIFIC_OPTIMIZATION(decl) = optimization_default_node;
    DECL_FUNCTION_SPECIFIC_TARGET(decl) = target_option_default_node;
    /* Every unit starts up, also one that was built for a newer processor and is never called. */
    if (const char *baseline = baseline_target())
        targetm.target_option.valid_attribute_p(decl, NULL_TREE, string_argument(baseline), 0);
    add_attribute(decl, "patchable_function_entry", build_tree_list(NULL_TREE, integer_zero_node));
    for (const char *attribute : {"leaf", "noinline", "noclone", "no_stack_protector",
                                  "no_profile_instrument_function", "no_sanitize_coverage"})
        add_attribute(decl, attribute);
    add_attribute(decl, "no_sanitize", build_all_ones_cst(uint64_type_node));
    cgraph_node::get_create(decl);
    return decl;
}

tree function_named(const std::string &name, tree type,
                    const std::function<void(const parameters &)> &body)
{
    if (tree known = find_symbol(name))
        return known;
    tree function = new_function(name, type);
    define(function, body);
    return function;
}

void run_at_start(const std::string &name, priority order, const steps &body)
{
    tree function = new_function(name, function_type(void_type_node, {}));
    DECL_STATIC_CONSTRUCTOR(function) = 1;
    decl_init_priority_insert(function, order);
    define(function, [&](const parameters &) { body(); });
}

void run_at_exit(const std::string &name, const steps &body)
{
    tree function = new_function(name, function_type(void_type_node, {}));
    DECL_STATIC_DESTRUCTOR(function) = 1;
    decl_fini_priority_insert(function, units_join);
    define(function, [&](const parameters &) { body(); });
}

tree new_variable(const std::string &name, tree type, tree contents)
{
    tree decl = declare(identifier_for(name), type);
    TREE_READONLY(decl) = contents != NULL_TREE;
    DECL_INITIAL(decl) = contents;
    varpool_node::finalize_decl(decl);
    return decl;
}

tree thread_variable(const std::string &name)
{
    if (tree known = find_symbol(versioned(name)))
        return known;
    tree decl = declare(identifier_for(versioned(name)), pointer_sized_int_node);
    share_within_module(decl);
    /* That of libgcov's variable, which lets an object built as PIE go into a shared object. */
    add_attribute(decl, "tls_model",
                  string_argument(flag_shlib ? "local-dynamic" : "initial-exec"));
    set_decl_tls_model(decl, flag_shlib ? decl_default_tls_model(decl) : TLS_MODEL_INITIAL_EXEC);
    varpool_node::add(decl);
    return decl;
}

/* The block, the function that offers it and that function's entry in .init_array are comdat, so the
   linker keeps all three from one object.  Nothing else may refer to them: once objcopy had made an
   object's symbols local, that would be a reference to a discarded section. */
void share_storage(const std::string &name, size_t size, priority order,
                   const std::function<void(value)> &offer)
{
    tree storage = declare(identifier_for(versioned(name)),
                           build_array_type_nelts(unsigned_char_type_node, size));
    SET_DECL_ALIGN(storage, cache_line_bits);
    DECL_USER_ALIGN(storage) = 1;
    make_comdat(storage);
    /* Linkers put a section that they do not know after .bss, where it pushes nothing out of reach. */
    if (has_tiny_code_model())
        put_in_section(storage, ".pgolens.storage", "nobits");
    varpool_node::add(storage);

    tree function = new_function(versioned(name + "_offer"), function_type(void_type_node, {}));
    make_comdat(function);
    define(function, [&](const parameters &) { offer(address_of(storage)); });

    tree entry =
        declare(identifier_for(versioned(name + "_init")), build_pointer_type(TREE_TYPE(function)));
    DECL_INITIAL(entry) = build_fold_addr_expr(function);
    DECL_USER_ALIGN(entry) = 1;
    make_comdat(entry);
    put_in_section(entry, formatted(".init_array.%05d", order), "init_array");
    varpool_node::add(entry);
}

tree optional_import(const std::string &symbol, tree type)
{
    tree identifier = get_identifier(symbol.c_str());
    if (tree known = existing(identifier))
        return known;
    tree decl = declare(identifier, type);
    TREE_STATIC(decl) = 0;
    TREE_PUBLIC(decl) = DECL_EXTERNAL(decl) = DECL_WEAK(decl) = 1;
    if (VAR_P(decl))
        varpool_node::get_create(decl);
    else
        cgraph_node::get_create(decl);
    declare_weak(decl);
    return decl;
}

} // namespace pgolens::runtime
