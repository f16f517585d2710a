/* The pre-inliner's verdicts, for people. */
#include "lib/contexts/preinline.h"

const char *pgolens_verdict_reason(enum pgolens_context_verdict verdict)
{
    static const char *const reasons[] = {
        [PGOLENS_CONTEXT_DIFFERS] = "its profile here differs from the merged one",
        [PGOLENS_CONTEXT_FOLDS] = "its constant arguments simplify it",
        [PGOLENS_CONTEXT_OVER_LIMITS] = "a hot call that GCC's size limits would keep",
        [PGOLENS_CONTEXT_LEADS_ON] = "it leads to a context that differs",
        [PGOLENS_CONTEXT_COLD] = "outside the hot cutoff",
        [PGOLENS_CONTEXT_ALIKE] = "its profile here is like the merged one",
        [PGOLENS_CONTEXT_LIKE_SHORTER] = "a shorter context tells as much",
        [PGOLENS_CONTEXT_DRAINED] = "copies for longer contexts take its calls",
        [PGOLENS_CONTEXT_UNCOUNTED] = "a caller on the way has more contexts than a profile keeps",
        [PGOLENS_CONTEXT_UNCOPYABLE] =
            "it, or a caller on the way, cannot be copied or can be interposed",
        [PGOLENS_CONTEXT_OTHER_UNIT] = "a call on the way goes to another unit, which takes -flto",
        [PGOLENS_CONTEXT_OVER_ROOT_BUDGET] = "over the size budget of its root",
        [PGOLENS_CONTEXT_OVER_PROGRAM_BUDGET] = "over the size budget of the program"};
    return reasons[verdict];
}

bool pgolens_context_was_decided(const struct pgolens_context_tree *tree,
                                 const struct pgolens_context_choice *choice, uint32_t context)
{
    enum pgolens_context_verdict verdict = choice->verdicts[context];
    uint32_t parent = tree->contexts[context].parent;
    if (verdict == PGOLENS_CONTEXT_COLD)
        return false;
    return parent == PGOLENS_NO_CONTEXT || pgolens_is_copied(choice->verdicts[parent]) ||
           verdict > PGOLENS_CONTEXT_DRAINED;
}
