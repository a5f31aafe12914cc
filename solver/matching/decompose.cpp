#include <gallai/solver/matching/decompose.hpp>

#include <array>
#include <utility>

#include <gallai/solver/matching/classify.hpp>
#include <gallai/solver/matching/renumbering.hpp>
#include <gallai/solver/matching/search.hpp>
#include <gallai/solver/matching/shape.hpp>
#include <gallai/solver/matching/start.hpp>
#include <gallai/solver/matching/worklist.hpp>

namespace gallai::solver {
namespace {

Decomposition in_given_order(const Graph& graph, const Plan& plan, Meter& meter) {
  PartialMatching matching = start(graph, plan.start, meter);
  Array<Part> core = search(graph, matching, plan.search, meter);
  return classify_rest(graph, std::move(matching), std::move(core));
}

Decomposition find_parts(const Graph& graph, const Plan& plan, Meter& meter) {
  if (!plan.renumbers && !is_scattered_sheet(graph)) return in_given_order(graph, plan, meter);
  const Renumbering renumbering = in_breadth_first_order(graph, meter);
  return renumbering.restore(in_given_order(renumbering.copy, plan, meter));
}

}  // namespace

std::span<const Plan> every_plan() {
  using enum Plan::Start;
  using Search = Plan::Search;
  static constexpr std::array plans{
      Plan{},
      Plan{"as-if-large", as_if_large, Search::push_relabel},
      Plan{"push-relabel", none, Search::push_relabel},
      Plan{"hopcroft-karp", none, Search::hopcroft_karp},
      Plan{"blossoms", none, Search::blossom_forest},
      Plan{"impatient", none, Search::impatient},
      Plan{"plain+depth-first", plain, Search::depth_first},
      Plan{"backward+push-relabel", backward, Search::push_relabel},
      Plan{"repairing", repairing},
      Plan{"by-degree+impatient", by_degree, Search::impatient},
      Plan{"by-degree+blossoms", by_degree, Search::blossom_forest},
      Plan{"folding", folding},
      Plan{"odd-clusters", none, Search::odd_clusters},
      Plan{"batched-karp-sipser+hopcroft-karp", batched, Search::hopcroft_karp},
      Plan{"karp-sipser+push-relabel", karp_sipser, Search::push_relabel},
      Plan{"karp-sipser+blossoms", karp_sipser, Search::blossom_forest},
      Plan{.name = "renumbered", .renumbers = true},
  };
  return plans;
}

Decomposition decompose(const Graph& graph, const Plan& plan) {
  Meter unlimited;
  return find_parts(graph, plan, unlimited);
}

std::optional<Decomposition> try_decompose(const Graph& graph, Budget& budget, const Plan& plan) {
  return metered(budget, [&](Meter& meter) {
    constexpr std::size_t bytes_per_vertex = 40;
    meter.require(bytes_per_vertex * graph.vertex_count());
    return find_parts(graph, plan, meter);
  });
}

std::vector<Edge> matched_edges(const Mates& mate) {
  Worklist<Edge> edges(mate.size());
  for (Vertex v = 0; v < mate.size(); ++v)
    edges.push_if((mate[v] != no_vertex) & (v < mate[v]), {v, mate[v]});
  return {edges.all().begin(), edges.all().end()};
}

}  // namespace gallai::solver
