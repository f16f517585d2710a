#include "lib/dump/records.h"

#include <string.h>

const struct pgolens_kind_row pgolens_kinds[] = {
    [PGOLENS_KIND_CALL] = {"call", "an indirect call", false},
    [PGOLENS_KIND_SELECT] = {"select", "a branch that could be a conditional move", false},
    [PGOLENS_KIND_CONTEXT] = {"context", "a function as one chain of callers uses it", false},
    [PGOLENS_KIND_INLINE] = {"inline", "a hot call that GCC did not inline", false},
    [PGOLENS_KIND_JOIN] = {"join", "two tests with && or || between them", false},
    [PGOLENS_KIND_TRIM] = {"trim", "code that is hot for GCC, but runs seldom", true},
    [PGOLENS_KIND_LAYOUT] = {"layout", "where a function's code is placed", true},
    [PGOLENS_KIND_VARIANT] = {"variant", "code for a CPU that training did not use", false},
    [PGOLENS_KIND_LOOP] = {"loop", "a loop that GCC takes for two nested ones", false},
    [PGOLENS_KIND_SKIP] = {"skip", "a function that skip= names", false},
    [PGOLENS_KIND_SWITCH] = {"switch", "a switch that may become a jump table", false},
    [PGOLENS_KIND_COPY] = {"copy", "a memcpy or memset of varying size", true},
    [PGOLENS_KIND_GOTO] = {"goto", "the computed gotos of a function", false},
    [PGOLENS_KIND_UNKNOWN] = {NULL, "a decision of a later release", false},
};

const struct pgolens_action_row pgolens_actions[] = {
    [PGOLENS_ACTION_PROMOTED] = {"promoted", "its usual targets are called directly", true},
    [PGOLENS_ACTION_SELECT] = {"select", "the branch became a conditional move (cmov)", true},
    [PGOLENS_ACTION_BRANCH] = {"branch", "the branch is kept, since it is predicted well", true},
    [PGOLENS_ACTION_CLONED] = {"cloned", "these callers got a copy with its own counts", true},
    [PGOLENS_ACTION_INLINED] = {"inlined", "the call is inlined past GCC's size limits", true},
    [PGOLENS_ACTION_JOINED] = {"joined", "both tests are made, and there is one branch", true},
    [PGOLENS_ACTION_TRIMMED] = {"trimmed", "it is not unrolled, copied or inlined into", true},
    [PGOLENS_ACTION_RECOUNTED] = {"recounted", "counts that GCC got wrong are corrected", true},
    [PGOLENS_ACTION_ALIGNED] = {"aligned", "the function and its loops are aligned", true},
    [PGOLENS_ACTION_COLD] = {"cold", "the function is moved to .text.unlikely", true},
    [PGOLENS_ACTION_MERGED] = {"merged", "the two loops are one again", true},
    [PGOLENS_ACTION_PEELED] = {"peeled", "its usual cases are tested before the jump table", true},
    [PGOLENS_ACTION_ORDERED] = {"ordered", "the blocks are put in a new order", true},
    [PGOLENS_ACTION_CALLED] = {"called", "it stays a call of the C library", true},
    [PGOLENS_ACTION_BOUND] = {"bound", "the C library is called without the PLT", true},
    [PGOLENS_ACTION_UNPROFILED] = {"unprofiled", "it is compiled for speed, not as cold", true},
    [PGOLENS_ACTION_LEFT] = {"left", "nothing is changed: GCC decides as usual", false},
    [PGOLENS_ACTION_UNKNOWN] = {NULL, "an action of a later release", true},
};

enum pgolens_record_kind pgolens_kind_named(const char *word)
{
    enum pgolens_record_kind kind = 0;
    while (kind < PGOLENS_KIND_UNKNOWN && strcmp(pgolens_kinds[kind].word, word) != 0)
        kind++;
    return kind;
}

enum pgolens_action pgolens_action_named(const char *word)
{
    enum pgolens_action action = 0;
    while (action < PGOLENS_ACTION_UNKNOWN && strcmp(pgolens_actions[action].word, word) != 0)
        action++;
    return action;
}
