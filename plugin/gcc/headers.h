/* GCC's headers, in the one order that compiles.  Every file of the plugin starts with this. */
#ifndef PGOLENS_PLUGIN_GCC_HEADERS_H
#define PGOLENS_PLUGIN_GCC_HEADERS_H

/* GCC's system.h poisons names that these use, so they come first. */
#include <algorithm>
#include <cmath>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "gcc-plugin.h"
#include "bversion.h"
#include "backend.h"
#include "target.h"
#include "rtl.h"
#include "tree.h"
#include "gimple.h"
#include "cfghooks.h"
#include "predict.h"
#include "tree-pass.h"
#include "context.h"
#include "memmodel.h"
#include "emit-rtl.h"
#include "ssa.h"
#include "cgraph.h"
#include "coverage.h"
#include "diagnostic.h"
#include "opts.h"
#include "toplev.h"
#include "langhooks.h"
#include "output.h"
#include "varasm.h"
#include "fold-const.h"
#include "stor-layout.h"
#include "attribs.h"
#include "calls.h"
#include "cfganal.h"
#include "cfgloop.h"
#include "gimple-iterator.h"
#include "gimple-fold.h"
#include "gimplify.h"
#include "gimplify-me.h"
#include "tree-cfg.h"
#include "tree-cfgcleanup.h"
#include "tree-dfa.h"
#include "tree-eh.h"
#include "tree-inline.h"
#include "tree-into-ssa.h"
#include "tree-iterator.h"
#include "tree-ssa.h"
#include "value-prof.h"
#include "profile.h"
#include "sreal.h"

#include "plugin/gcc/compat.h"

#endif
