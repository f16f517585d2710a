/* Bytes that travel with a function, through cloning and into lto1, as an attribute. */
#ifndef PGOLENS_PLUGIN_GCC_ATTACHMENT_H
#define PGOLENS_PLUGIN_GCC_ATTACHMENT_H

#include "plugin/gcc/headers.h"

namespace pgolens
{

/* NAME has a space, so that no source can spell it, and a number that changes with the layout. */
inline void attach_bytes(tree function, const char *name, const void *bytes, size_t size)
{
    tree text = build_string(size, static_cast<const char *>(bytes));
    TREE_TYPE(text) = build_array_type_nelts(char_type_node, size);
    DECL_ATTRIBUTES(function) = tree_cons(get_identifier(name), build_tree_list(NULL_TREE, text),
                                          DECL_ATTRIBUTES(function));
}

inline bool has_mark(tree function, const char *name)
{
    return lookup_attribute(name, DECL_ATTRIBUTES(function));
}

/* An attachment of no bytes. */
inline void add_mark(tree function, const char *name)
{
    if (!has_mark(function, name))
        DECL_ATTRIBUTES(function) =
            tree_cons(get_identifier(name), NULL_TREE, DECL_ATTRIBUTES(function));
}

template <typename Item>
void attach(tree function, const char *name, const std::vector<Item> &items)
{
    static_assert(std::has_unique_object_representations<Item>::value,
                  "padding would make objects differ from one compile to the next");
    if (!items.empty())
        attach_bytes(function, name, items.data(), items.size() * sizeof(Item));
}

/* An attachment where it lies, which is not aligned.  Empty if FUNCTION has no such attachment. */
template <typename Item> class attached_items
{
    tree text = NULL_TREE;

  public:
    attached_items(tree function, const char *name)
    {
        if (tree attribute = lookup_attribute(name, DECL_ATTRIBUTES(function)))
            text = TREE_VALUE(TREE_VALUE(attribute));
    }

    size_t size() const
    {
        size_t bytes = text ? TREE_STRING_LENGTH(text) : 0;
        return bytes % sizeof(Item) == 0 ? bytes / sizeof(Item) : 0;
    }

    Item operator[](size_t index) const
    {
        Item item;
        memcpy(static_cast<void *>(&item), TREE_STRING_POINTER(text) + index * sizeof item,
               sizeof item);
        return item;
    }
};

template <typename Item> std::vector<Item> attached(tree function, const char *name)
{
    attached_items<Item> found(function, name);
    std::vector<Item> items(found.size());
    for (size_t i = 0; i < found.size(); i++)
        items[i] = found[i];
    return items;
}

} // namespace pgolens

#endif
