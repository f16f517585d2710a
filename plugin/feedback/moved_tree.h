/* Makes a profile fit sources that lie in another directory than they did in training.

   GCC hashes a function's file name into its line checksum, and for a static function the name of
   the output too, into its ident.  The unit map tells what both were in training. */
#ifndef PGOLENS_PLUGIN_FEEDBACK_MOVED_TREE_H
#define PGOLENS_PLUGIN_FEEDBACK_MOVED_TREE_H

#include "plugin/gcc/profile_pass.h"

namespace pgolens
{

profile_observer *moved_tree_observer();

} // namespace pgolens

#endif
