#include <algorithm>
#include <cmath>
#include <vector>

#include <fmt/core.h>

#include <gallai/core/error.hpp>
#include <gallai/core/option.hpp>
#include <gallai/generators/building.hpp>
#include <gallai/generators/classic.hpp>
#include <gallai/generators/delaunay.hpp>
#include <gallai/generators/family.hpp>
#include <gallai/generators/structured.hpp>

namespace gallai::generators {
namespace {

std::vector<Parameter> with_density(std::vector<Parameter> sizes) {
  sizes.push_back({"edges", {}, "Exactly so many edges"});
  sizes.push_back(
      {"probability", {}, "Or each edge with this probability", Parameter::Kind::probability});
  sizes.push_back(
      {"degree", {}, "Or this mean degree; 3 if none is given", Parameter::Kind::number});
  return sizes;
}

/// The number of edges that the parameters of `with_density` ask for.
std::uint64_t edge_count(std::uint64_t vertices, std::uint64_t pairs, std::optional<Vertex> edges,
                         std::optional<double> probability, std::optional<double> degree,
                         Random& random) {
  if (edges ? probability || degree : probability && degree) {
    throw InputError(fmt::format("give only one of {}, {} and {}", option("edges"),
                                 option("probability"), option("degree")));
  }
  if (edges) return *edges;
  if (probability) {
    const double expected = *probability * static_cast<double>(pairs);
    if (expected > max_edges) return static_cast<std::uint64_t>(expected);  // It will be refused.
    return successes(pairs, *probability, random);
  }
  if (!degree) return std::min(3 * vertices / 2, pairs);
  return static_cast<std::uint64_t>(std::round(*degree * static_cast<double>(vertices) / 2));
}

RawGraph make_bipartite(Vertex left, Vertex right, std::optional<Vertex> edges,
                        std::optional<double> probability, std::optional<double> degree,
                        Random& random) {
  const std::uint64_t count = edge_count(std::uint64_t{left} + right, std::uint64_t{left} * right,
                                         edges, probability, degree, random);
  return random_bipartite(left, right, count, random);
}

RawGraph make_general(Vertex n, std::optional<Vertex> edges, std::optional<double> probability,
                      std::optional<double> degree, Random& random) {
  return random_graph(n, edge_count(n, pair_count(n), edges, probability, degree, random), random);
}

RawGraph make_star(Vertex vertices) { return complete_bipartite(1, vertices - 1); }

RawGraph make_gallai_edmonds(Vertex components, Vertex size, Vertex barrier, Vertex saturated,
                             Vertex extra, Random& random) {
  return gallai_edmonds({std::vector(components, size), barrier, saturated, extra}, random);
}

RawGraph make_dulmage_mendelsohn(Vertex pairs, Vertex spare, Vertex balanced, Vertex extra,
                                 Random& random) {
  return dulmage_mendelsohn({pairs, spare}, balanced, {pairs, spare}, extra, random);
}

/// Karp's reduction: an edge for each variable, and a triangle for each clause, whose corners are
/// joined to its literals. The clauses are drawn until a hidden assignment satisfies them.
RawGraph make_formula(std::uint64_t variables, std::uint64_t clauses, Random& random) {
  RawGraph graph = empty_graph(2 * variables + 3 * clauses, variables + 6 * clauses);
  Vertex next = 0;
  for (; next < 2 * variables; next += 2) graph.edges.push_back({next, next + 1});
  for (; next < graph.vertex_count; next += 3) {
    const std::vector<std::uint64_t> chosen = distinct_below(variables, 3, random);
    const Vertex signs = random.between(1U, 6U);  // Neither all true nor all false, to hide it.
    for (Vertex i = 0; i < 3; ++i) {
      graph.edges.push_back({next + i, next + (i + 1) % 3});
      graph.edges.push_back({static_cast<Vertex>(2 * chosen[i]) + ((signs >> i) & 1U), next + i});
    }
  }
  return graph;
}

}  // namespace

void add_basic_families(Families& into) {
  const auto vertices = [](double least) {
    return positive("vertices", 10, "The number of vertices", least);
  };
  const Parameter left{"left", 5, "The vertices on the left side"};
  const Parameter right{"right", 5, "The vertices on the right side"};
  const Parameter extra{"extra", 10, "Random edges to add, repeats included"};
  const Families added{
      family("bipartite", "A uniformly random bipartite graph", with_density({left, right}),
             make_bipartite),
      family("general", "A uniformly random graph", with_density({vertices(0)}), make_general),
      family("path", "A path", {vertices(0)}, path),
      family("cycle", "A cycle", {vertices(3)}, cycle),
      family("complete", "A complete graph", {vertices(0)}, complete),
      family("star", "One centre joined to all other vertices", {vertices(1)}, make_star),
      family("tree", "A uniformly random labelled tree", {vertices(0)}, random_tree),
      family("delaunay", "A planar map: the Delaunay triangulation of random points", {vertices(0)},
             delaunay),
      family("complete-bipartite", "A complete bipartite graph", {left, right}, complete_bipartite),
      family("grid", "A grid with random holes",
             {positive("rows", 5, "The number of rows"),
              positive("columns", 5, "The number of columns"),
              {"holes", 0, "The probability that a cell is a hole", Parameter::Kind::probability}},
             grid),
      family("formula",
             "A satisfiable 3-SAT formula, whose minimum cover is variables + 2 x clauses",
             {positive("variables", 20, "The number of variables", 3),
              {"clauses", 86, "The number of clauses"}},
             make_formula),
      family("gallai-edmonds", "A chosen Gallai-Edmonds structure, with nested blossoms",
             {{"components", 4, "The odd components, whose vertices are the losing starts"},
              {"size", 5, "The vertices of each, an odd number"},
              {"barrier", 2, "The barrier's vertices, fewer than the components"},
              {"saturated", 4, "The other winning starts, an even number"},
              extra},
             make_gallai_edmonds),
      family("dulmage-mendelsohn", "A bipartite graph with losing starts on both sides",
             {{"pairs", 3, "The matched losing starts of each side"},
              {"spare", 1, "The exposed losing starts of each side"},
              {"balanced", 3, "The matched pairs that both win"},
              extra},
             make_dulmage_mendelsohn),
  };
  into.insert(into.end(), added.begin(), added.end());
}

}  // namespace gallai::generators
