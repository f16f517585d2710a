/* Makes a profile fit sources that lie in another directory than they did in training.

   GCC hashes a function's file name into its line checksum, and for a static function the name of
   the output too, into its ident.  The unit map tells what both were in training. */
#ifndef PGOLENS_PLUGIN_FEEDBACK_MOVED_TREE_H
#define PGOLENS_PLUGIN_FEEDBACK_MOVED_TREE_H

namespace pgolens
{

/* Call after observe_feedback, which reads the map, and before adding observers that use idents. */
void follow_moved_tree();

} // namespace pgolens

#endif
