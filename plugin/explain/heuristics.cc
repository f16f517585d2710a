#include "plugin/explain/heuristics.h"

namespace pgolens
{
namespace
{

/* What is left to know an edge by once GCC has split it off into a function of its own: the
   function it came from, the location of its branch, and which way it goes. */
using likeness = std::tuple<unsigned, location_t, int>;

struct ballot {
    likeness edge_was;
    std::vector<vote> votes;
};

std::unordered_map<edge, ballot> by_edge;
std::map<likeness, edge> first_alike;
void (*stock_predict_edge)(edge, br_predictor, int);

likeness likeness_of(edge predicted)
{
    gimple_stmt_iterator last = gsi_last_nondebug_bb(predicted->src);
    location_t location = gsi_end_p(last) ? UNKNOWN_LOCATION : gimple_location(gsi_stmt(last));
    return {DECL_UID(DECL_ORIGIN(current_function_decl)), LOCATION_LOCUS(location),
            predicted->flags & (EDGE_TRUE_VALUE | EDGE_FALSE_VALUE)};
}

void on_predict_edge(edge predicted, br_predictor predictor, int probability)
{
    stock_predict_edge(predicted, predictor, probability);
    if (predicted->src->index < NUM_FIXED_BLOCKS || EDGE_COUNT(predicted->src->succs) < 2 ||
        symtab->global_info_ready)
        return;
    likeness now = likeness_of(predicted);
    ballot &entry = by_edge[predicted];
    if (entry.edge_was != now) /* a new edge, perhaps in the memory of an old one */
        entry = {now, {}};
    if (std::get<1>(now) != UNKNOWN_LOCATION && std::get<2>(now))
        first_alike.emplace(now, predicted);
    auto same = [&](const vote &earlier) { return earlier.predictor == predictor; };
    if (std::none_of(entry.votes.begin(), entry.votes.end(), same))
        entry.votes.push_back({predictor, static_cast<double>(probability) / REG_BR_PROB_BASE});
}

} // namespace

void listen_to_predictors()
{
    stock_predict_edge = gimple_cfg_hooks.predict_edge;
    gimple_cfg_hooks.predict_edge = on_predict_edge;
}

std::vector<vote> votes_on(edge predicted)
{
    if (predicted->src->index < NUM_FIXED_BLOCKS)
        return {};
    likeness now = likeness_of(predicted);
    auto found = by_edge.find(predicted);
    auto fits = [&] { return found != by_edge.end() && found->second.edge_was == now; };
    if (!fits() && DECL_ABSTRACT_ORIGIN(current_function_decl) && first_alike.count(now))
        found = by_edge.find(first_alike[now]);
    return fits() ? found->second.votes : std::vector<vote>{};
}

} // namespace pgolens
