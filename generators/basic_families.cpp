#include <algorithm>
#include <array>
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

const Parameter vertices_parameter{"vertices", 10, "The number of vertices"};
const Parameter left_parameter{"left", 5, "The vertices on the left side"};
const Parameter right_parameter{"right", 5, "The vertices on the right side"};
const Parameter extra_parameter{"extra", 10, "Random edges to add, repeats included"};

std::vector<Parameter> with_density(std::vector<Parameter> sizes) {
  sizes.push_back({"edges", {}, "Exactly so many edges"});
  sizes.push_back(
      {"probability", {}, "Or each edge with this probability", Parameter::Kind::probability});
  sizes.push_back(
      {"degree", {}, "Or this mean degree; 3 if none is given", Parameter::Kind::number});
  return sizes;
}

/// The number of edges that the parameters of `with_density` ask for.
std::uint64_t edge_count(const Arguments& given, std::uint64_t vertices, std::uint64_t pairs,
                         Random& random) {
  const auto is_given = [&](const char* name) { return given.has(name); };
  if (std::ranges::count_if(std::array{"edges", "probability", "degree"}, is_given) > 1) {
    throw InputError(fmt::format("give only one of {}, {} and {}", option("edges"),
                                 option("probability"), option("degree")));
  }
  if (given.has("edges")) return given.count("edges");
  if (given.has("probability")) {
    const double expected = given.number("probability") * static_cast<double>(pairs);
    if (expected > max_edges) return static_cast<std::uint64_t>(expected);  // It will be refused.
    return successes(pairs, given.number("probability"), random);
  }
  if (!given.has("degree")) return std::min(3 * vertices / 2, pairs);
  return static_cast<std::uint64_t>(
      std::round(given.number("degree") * static_cast<double>(vertices) / 2));
}

RawGraph make_bipartite(const Arguments& given, Random& random) {
  const Vertex left = given.count("left");
  const Vertex right = given.count("right");
  const std::uint64_t edges =
      edge_count(given, std::uint64_t{left} + right, std::uint64_t{left} * right, random);
  return random_bipartite(left, right, edges, random);
}

RawGraph make_general(const Arguments& given, Random& random) {
  const Vertex vertices = given.count("vertices");
  return random_graph(vertices, edge_count(given, vertices, pair_count(vertices), random), random);
}

RawGraph make_gallai_edmonds(const Arguments& given, Random& random) {
  return gallai_edmonds({.odd = std::vector(given.count("components"), given.count("size")),
                         .barrier = given.count("barrier"),
                         .saturated = given.count("saturated"),
                         .extra = given.count("extra")},
                        random);
}

RawGraph make_dulmage_mendelsohn(const Arguments& given, Random& random) {
  const Block block{given.count("pairs"), given.count("spare")};
  return dulmage_mendelsohn(block, given.count("balanced"), block, given.count("extra"), random);
}

/// Karp's reduction: an edge for each variable, and a triangle for each clause, whose corners are
/// joined to its literals. The clauses are drawn until a hidden assignment satisfies them.
RawGraph make_formula(const Arguments& given, Random& random) {
  const std::uint64_t variables = given.count("variables");
  const std::uint64_t clauses = given.count("clauses");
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
  const auto from = [](double least) {
    return positive("vertices", 10, vertices_parameter.help, least);
  };
  const Families added{
      {"bipartite", "A uniformly random bipartite graph",
       with_density({left_parameter, right_parameter}), make_bipartite},
      {"general", "A uniformly random graph", with_density({vertices_parameter}), make_general},
      sized("path", "A path", from(0), path),
      sized("cycle", "A cycle", from(3), cycle),
      sized("complete", "A complete graph", from(0), complete),
      sized("star", "One centre joined to all other vertices", from(1),
            [](Vertex vertices) { return complete_bipartite(1, vertices - 1); }),
      sized("tree", "A uniformly random labelled tree", from(0), random_tree),
      sized("delaunay", "A planar map: the Delaunay triangulation of random points", from(0),
            delaunay),
      {"complete-bipartite",
       "A complete bipartite graph",
       {left_parameter, right_parameter},
       [](const Arguments& given, Random&) {
         return complete_bipartite(given.count("left"), given.count("right"));
       }},
      {"grid",
       "A grid with random holes",
       {positive("rows", 5, "The number of rows"),
        positive("columns", 5, "The number of columns"),
        {"holes", 0, "The probability that a cell is a hole", Parameter::Kind::probability}},
       [](const Arguments& given, Random& random) {
         return grid(given.count("rows"), given.count("columns"), given.number("holes"), random);
       }},
      {"formula",
       "A satisfiable 3-SAT formula, whose minimum cover is variables + 2 x clauses",
       {positive("variables", 20, "The number of variables", 3),
        {"clauses", 86, "The number of clauses"}},
       make_formula},
      {"gallai-edmonds",
       "A chosen Gallai-Edmonds structure, with nested blossoms",
       {{"components", 4, "The odd components, whose vertices are the losing starts"},
        {"size", 5, "The vertices of each, an odd number"},
        {"barrier", 2, "The barrier's vertices, fewer than the components"},
        {"saturated", 4, "The other winning starts, an even number"},
        extra_parameter},
       make_gallai_edmonds},
      {"dulmage-mendelsohn",
       "A bipartite graph with losing starts on both sides",
       {{"pairs", 3, "The matched losing starts of each side"},
        {"spare", 1, "The exposed losing starts of each side"},
        {"balanced", 3, "The matched pairs that both win"},
        extra_parameter},
       make_dulmage_mendelsohn},
  };
  into.insert(into.end(), added.begin(), added.end());
}

}  // namespace gallai::generators
