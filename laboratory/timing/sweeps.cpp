// The graphs of a scaling benchmark, and their sizes.

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>
#include <utility>

#include <gallai/core/error.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/generators/building.hpp>
#include <gallai/generators/classic.hpp>
#include <gallai/generators/family.hpp>
#include <gallai/laboratory/results/message.hpp>
#include <gallai/laboratory/timing/scaling.hpp>

namespace gallai::lab {
namespace {

using generators::Family;
using generators::Parameter;

/// These are random and bipartite. Any other family is one of the generators.
constexpr std::array own_families{"no-perfect-matching", "perfect-matching"};

bool is_own(const std::string& name) { return name == own_families[0] || name == own_families[1]; }

/// Each left vertex has its mate, and the other edges are uniformly random.
RawGraph with_perfect_matching(std::uint64_t side, std::uint64_t edges, Random& random) {
  RawGraph graph = generators::empty_bipartite(side, side, edges);
  const auto join = [&](std::uint64_t u, std::uint64_t v) {
    graph.edges.push_back({static_cast<Vertex>(u), static_cast<Vertex>(side + v)});
  };
  for (std::uint64_t u = 0; u < side; ++u) join(u, u);
  const std::uint64_t others = side * (side - 1);
  for (const std::uint64_t pair :
       generators::distinct_below(others, std::min(edges - side, others), random)) {
    join(pair % side, (pair % side + 1 + pair / side) % side);
  }
  return graph;
}

/// Three fifths of the left side meet only two fifths of the right, so both have losing starts.
RawGraph without_perfect_matching(std::uint64_t side, std::uint64_t edges, Random& random) {
  RawGraph graph = generators::empty_bipartite(side, side, edges);
  const std::uint64_t shared = side * 2 / 5;
  const std::uint64_t crowded = side - shared;
  const std::uint64_t narrow = crowded * shared;
  const std::uint64_t pairs = narrow + shared * side;
  for (const std::uint64_t pair :
       generators::distinct_below(pairs, std::min(edges, pairs), random)) {
    const std::uint64_t u = pair < narrow ? pair / shared : crowded + (pair - narrow) / side;
    const std::uint64_t v = pair < narrow ? pair % shared : (pair - narrow) % side;
    graph.edges.push_back({static_cast<Vertex>(u), static_cast<Vertex>(side + v)});
  }
  return graph;
}

/// Whether the budget holds such a graph, with its copies and a solver's arrays.
bool has_room(GraphSize size, Budget& budget) {
  return !budget.expired() && budget.affords(64 * size.vertices + 40 * size.edges);
}

bool has_parameter(const Family& family, std::string_view name) {
  return std::ranges::count(family.parameters, name, &Parameter::name) != 0;
}

/// The parameters that make a family's graphs grow: those that plainly are sizes, or else its
/// first.
std::vector<std::string> size_parameters(const Family& family) {
  std::vector<std::string> names;
  for (const char* name : {"vertices", "side", "left", "right", "rows", "columns"}) {
    if (has_parameter(family, name)) names.emplace_back(name);
  }
  if (names.empty() && !family.parameters.empty()) names.push_back(family.parameters[0].name);
  return names;
}

/// The graph with this value for each size parameter, or else with the value before.
std::optional<RawGraph> graph_at(const Family& family, std::uint64_t value, GraphSize bounds,
                                 std::uint64_t seed) {
  for (const std::uint64_t size : {value, value - 1}) {
    generators::Settings settings;
    for (const std::string& name : size_parameters(family))
      settings[name] = static_cast<double>(size);
    if (has_parameter(family, "edges")) {
      settings["edges"] = static_cast<double>(std::min(bounds.edges, generators::pair_count(size)));
    }
    if (has_parameter(family, "holes")) settings["holes"] = 0.05;
    try {
      return generators::generate(family.name, settings, seed);
    } catch (const InputError&) {
      continue;  // It may need an even number, say, or a larger one.
    }
  }
  return std::nullopt;
}

/// Doubles the size until the graph is too large, and then bisects.
std::optional<RawGraph> largest_within(const Family& family, GraphSize bounds, std::uint64_t seed,
                                       Budget& budget) {
  std::optional<RawGraph> largest;
  const auto is_too_large = [&](std::uint64_t value) {
    if (budget.expired()) return true;
    std::optional<RawGraph> graph = graph_at(family, value, bounds, seed);
    if (!graph) return largest.has_value();
    if (graph->vertex_count > bounds.vertices || graph->edges.size() > bounds.edges) return true;
    if (!has_room({graph->vertex_count, graph->edges.size()}, budget)) return true;
    largest = std::move(graph);
    return false;
  };
  std::uint64_t high = 1;
  while (high <= 2 * bounds.vertices && !is_too_large(high)) high *= 2;
  for (std::uint64_t low = high / 2; high - low > 1 + low / 1024;) {
    const std::uint64_t middle = (low + high) / 2;
    (is_too_large(middle) ? high : low) = middle;
  }
  if (budget.spent() || (largest && largest->vertex_count == 0)) largest.reset();
  return largest;
}

std::uint64_t share_of(std::uint64_t whole, double share) {
  return static_cast<std::uint64_t>(std::round(static_cast<double>(whole) * share));
}

/// The family's largest graph within the bounds, if it has one and the budget lasts.
std::optional<RawGraph> graph_within(const std::string& name, GraphSize bounds, std::uint64_t seed,
                                     Budget& budget) {
  if (!is_own(name)) return largest_within(generators::find_family(name), bounds, seed, budget);
  const std::uint64_t side = std::min(bounds.vertices / 2, bounds.edges);
  const std::uint64_t edges = std::min(bounds.edges, side * side);
  if (side == 0 || !has_room({2 * side, edges}, budget)) return std::nullopt;
  Random random(seed);
  RawGraph graph = name == own_families[0] ? without_perfect_matching(side, edges, random)
                                           : with_perfect_matching(side, edges, random);
  generators::shuffle(graph, random);
  return graph;
}

/// The bounds from a sixteenth of the vertices up to `top`, at the density of `top`.
std::vector<GraphSize> growing_vertices(GraphSize top) {
  constexpr std::uint64_t sparse_degree = 3;
  std::vector<GraphSize> sizes;
  for (const double share : {0.0625, 0.125, 0.25, 0.5, 0.75, 1.0}) {
    const std::uint64_t vertices = share_of(top.vertices, share);
    // A sparse graph keeps its degree instead, or the small ones would have no edges.
    const std::uint64_t sparse = std::min(share_of(top.edges, share), sparse_degree * vertices);
    sizes.push_back({vertices, std::max(share_of(top.edges, share * share), sparse)});
  }
  return sizes;
}

/// The bounds from a fiftieth of the edges up to `top`, with all its vertices.
std::vector<GraphSize> growing_edges(GraphSize top) {
  const std::uint64_t most = std::min(top.edges, top.vertices * top.vertices / 4);
  std::vector<GraphSize> sizes;
  for (const double share : {0.02, 0.05, 0.1, 0.2, 0.5, 1.0}) {
    if (share_of(most, share) >= top.vertices / 2) {
      sizes.push_back({top.vertices, share_of(most, share)});
    }
  }
  if (sizes.size() < 2) sizes.clear();
  return sizes;
}

/// Small steps for an exponential method. Half of the pairs across two sides may be joined, which
/// keeps a search from ending early.
std::vector<GraphSize> small_sizes(GraphSize top) {
  constexpr std::uint64_t most_vertices = 64;
  std::vector<GraphSize> sizes;
  for (std::uint64_t n = 8; n <= std::min(top.vertices, most_vertices); n += 4) {
    sizes.push_back({n, std::min(top.edges, n * n / 8)});
  }
  return sizes;
}

}  // namespace

Sweeps sweeps_of(const std::string& name, const ScalingOptions& options, Budget& budget) {
  const std::string hint =
      is_own(name) ? "" : did_you_mean(name, Words(own_families.begin(), own_families.end()));
  require(hint.empty(), "no graph family is named {}{}", in_quotes(name), hint);
  const bool has_density = is_own(name) || has_parameter(generators::find_family(name), "edges");
  const std::uint64_t seed = *options.seed;
  const GraphSize top{*options.max_vertices, *options.max_edges};
  const GraphSize usual{std::min(top.vertices, contest_size.vertices),
                        std::min(top.edges, contest_size.edges)};
  std::optional<RawGraph> sample = graph_within(name, usual, seed, budget);
  require(sample || budget.spent(), "the family {} has no graph within {} and {}", name,
          counted(usual.vertices, "vertex", "vertices"), counted(usual.edges, "edge"));
  if (sample && !options.contestant.command.empty()) fit_for(options.contestant, *sample);

  GraphSize least{4, 4};
  while (least.vertices < top.vertices && !graph_within(name, least, seed, budget)) {
    least = {2 * least.vertices, std::min(4 * least.edges, top.edges)};
  }
  // The order of a family such as kuhn-worst is its point, and a fed grid has no other.
  const bool shuffles = options.contestant.format != GraphFormat::grid &&
                        options.shuffle.value_or(!name.ends_with("-worst"));
  const auto workload = [&](const std::vector<GraphSize>& sizes) {
    Workload made{name};
    for (const GraphSize bounds : sizes) {
      made.graphs.emplace_back([=](Budget& left) {
        std::optional<RawGraph> graph = graph_within(name, bounds, seed, left);
        Random random(seed);
        if (graph && shuffles) generators::shuffle(*graph, random);
        return graph;
      });
    }
    return made;
  };
  Sweeps sweeps{workload({least}), workload(growing_vertices(top)), workload(small_sizes(top))};
  if (has_density) sweeps.edges = workload(growing_edges(top));
  sweeps.edges.sweep = TimeSeries::Growth::edges;
  return sweeps;
}

}  // namespace gallai::lab
