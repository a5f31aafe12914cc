#include <cstdlib>
#include <memory>

#include <gallai/bench/peers/peers.hpp>

// Its headers are C, in which the result of calloc needs no cast, and `new` is a name.
#define new new_set  // NOLINT(clang-diagnostic-keyword-macro)
#define calloc(count, size) (static_cast<setelement*>(std::calloc(count, size)))
extern "C" {
#include <cliquer/cliquer.h>
}
#undef calloc
#undef new

namespace gallai::bench {
namespace {

using Tally = std::pair<int, std::int64_t>;

boolean count_clique(set_t clique, graph_t* complement, clique_options* options) {
  auto& tally = *static_cast<Tally*>(options->user_data);
  if (tally.second++ == 0) tally.first = complement->n - set_size(clique);
  return TRUE;
}

}  // namespace

std::function<Tally()> prepare_cliquer(const PeerGraph& input, bool all) {
  const std::shared_ptr<graph_t> complement(graph_new(input.vertices), graph_free);
  for (int u = 0; u < input.vertices; ++u) {
    for (int v = 0; v < u; ++v) GRAPH_ADD_EDGE(complement, u, v);
  }
  for (const auto& [u, v] : input.edges) GRAPH_DEL_EDGE(complement, u, v);

  return [complement, all] {
    Tally tally;
    clique_options options = *clique_default_options;
    options.time_function = nullptr;
    if (!all)
      return Tally{complement->n - clique_unweighted_max_size(complement.get(), &options), 0};
    options.user_function = count_clique;
    options.user_data = &tally;
    clique_unweighted_find_all(complement.get(), 0, 0, FALSE, &options);
    return tally;
  };
}

}  // namespace gallai::bench
