#include <gallai/laboratory/stress/generated.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <ranges>
#include <utility>

#include <gallai/core/bipartition.hpp>
#include <gallai/core/disjoint_sets.hpp>
#include <gallai/core/error.hpp>
#include <gallai/core/graph_edits.hpp>
#include <gallai/formats/text/words.hpp>
#include <gallai/generators/ladder.hpp>
#include <gallai/laboratory/results/tally.hpp>
#include <gallai/laboratory/stress/task.hpp>

namespace gallai::lab {
namespace {

/// "n m" or "n1 n2 m", and then m pairs.
std::optional<RawGraph> listed_graph(const Contestant& contestant, const std::string& text) {
  std::vector<std::uint64_t> numbers;
  for (const std::string_view word : words_in(text)) {
    const std::optional<std::uint64_t> number = formats::to_natural(word);
    if (!number || number > max_vertices / 2) return std::nullopt;
    numbers.push_back(*number);
  }
  const bool sided = contestant.format == GraphFormat::contest;
  const std::size_t header = sided ? 3 : 2;
  if (numbers.size() < header || numbers.size() != header + 2 * numbers[header - 1]) {
    return std::nullopt;
  }
  const std::uint64_t offset = sided ? numbers[0] : 0;
  const std::uint64_t second_count = numbers[header - 2];
  RawGraph graph{static_cast<Vertex>(offset + second_count)};
  if (sided) graph.names = SideNames{static_cast<Vertex>(offset)};
  for (std::size_t i = header; i < numbers.size(); i += 2) {
    const std::uint64_t u = numbers[i] - contestant.base();
    const std::uint64_t v = numbers[i + 1] - contestant.base();
    if (u >= numbers[0] || v >= second_count) return std::nullopt;
    graph.edges.push_back({static_cast<Vertex>(u), static_cast<Vertex>(offset + v)});
  }
  return graph;
}

/// Each graph has a quarter more vertices than the last, and the last steps are finer.
constexpr std::array growth_factors{1.25, 1.02};

/// The vertices and edges of the family's graph, or nothing if it has none with these settings.
std::optional<CaseSize> family_size(const std::string& family,
                                    const generators::Settings& settings) {
  try {
    const RawGraph graph = generators::generate(family, settings);
    return CaseSize{graph.vertex_count, graph.edges.size()};
  } catch (const InputError&) {
    return std::nullopt;
  }
}

/// The defaults of the parameters that count vertices or edges.
generators::Settings size_parameters(const std::string& family) {
  generators::Settings sizes;
  const std::optional<CaseSize> usual = family_size(family, {});
  for (const generators::Parameter& each : generators::find_family(family).parameters) {
    if (each.kind != generators::Parameter::Kind::count || !each.default_value) continue;
    const auto doubled = family_size(family, {{each.name, 2 * *each.default_value}});
    if (each.name == "edges" || (usual && doubled && doubled->size > usual->size)) {
      sizes[each.name] = *each.default_value;
    }
  }
  return sizes;
}

}  // namespace

std::uint64_t generator_seed(std::uint64_t run_seed, std::uint64_t number) {
  constexpr std::uint64_t seeds_of_a_run = 1'000'000;
  return ((run_seed - 1) * seeds_of_a_run + number + 1) % (std::uint64_t{1} << 31U);
}

std::optional<RawGraph> case_graph(const Contestant& contestant, const std::string& text,
                                   bool directed) {
  const bool listed =
      contestant.format == GraphFormat::contest || contestant.format == GraphFormat::edges;
  try {
    std::optional<RawGraph> graph =
        listed ? listed_graph(contestant, text) : parse_graph(text, {.format = contestant.format});
    if (!graph) return graph;
    graph->directed = graph->directed || directed;
    graph->multigraph = without_repeats(*graph).edges.size() < graph->edges.size();
    fit_for(contestant, *graph);
    // Gallai's own problems ask about the graph alone, but another's may depend on any word.
    if (contestant.judged_by_gallai()) return graph;
    if (words_in(case_text(contestant, *graph)) == words_in(text)) return graph;
  } catch (const InputError&) {
    return std::nullopt;
  }
  return std::nullopt;
}

unsigned promises_kept(const RawGraph& graph) {
  const Graph simple(graph.vertex_count, graph.edges);
  DisjointSets parts(graph.vertex_count);
  Vertex merges = 0;
  for (const auto [u, v] : graph.edges) merges += parts.merge(u, v) ? 1U : 0U;
  const auto vertices = std::views::iota(Vertex{0}, graph.vertex_count);
  const std::array kept{
      merges + 1 == graph.vertex_count,  // It is connected.
      merges == graph.edges.size(),      // It has no cycle.
      two_colouring(simple).has_value(),
      simple.edge_count() == graph.edges.size(),
      !graph.edges.empty(),
      std::ranges::none_of(graph.edges, [](Edge edge) { return edge.u == edge.v; }),
      std::ranges::all_of(graph.edges, [](Edge edge) { return edge.u < edge.v; }),
      std::ranges::none_of(vertices, [&](Vertex v) { return simple.neighbours(v).empty(); }),
      generators::has_no_empty_side(graph)};
  unsigned bits = 0;
  for (const bool holds : kept) bits = 2 * bits + (holds ? 1 : 0);
  return bits;
}

std::vector<Interval> weight_ranges(std::span<const Listing> samples) {
  std::vector<Interval> ranges;
  std::size_t columns = std::numeric_limits<std::size_t>::max();
  for (const Words& line : samples | std::views::transform(&Listing::weights) | std::views::join) {
    for (std::size_t i = 0; i < std::min(columns, line.size()); ++i) {
      const std::optional<std::int64_t> weight = whole_number(line[i]);
      if (!weight) {
        columns = i;
      } else if (i == ranges.size()) {
        ranges.push_back({*weight, *weight});
      } else {
        ranges[i] = {std::min(ranges[i].low, *weight), std::max(ranges[i].high, *weight)};
      }
    }
  }
  ranges.resize(std::min(columns, ranges.size()));
  return ranges;
}

std::vector<generators::Settings> growing_settings(const std::string& family,
                                                   const generators::Settings& given,
                                                   std::uint64_t most_vertices,
                                                   std::uint64_t most_edges) {
  const generators::Settings sizes = size_parameters(family);
  const auto is_given = [&](const auto& size) { return given.contains(size.first); };
  std::vector<generators::Settings> growth;
  if (sizes.empty() || std::ranges::any_of(sizes, is_given)) return growth;
  double fitting = 0.01;
  for (const double factor : growth_factors) {
    for (double scale = fitting; scale < static_cast<double>(most_vertices);) {
      scale *= factor;
      generators::Settings settings = given;
      for (const auto& [name, usual] : sizes) settings[name] = std::ceil(usual * scale);
      const std::optional<CaseSize> size = family_size(family, settings);
      if (!size) continue;
      if (size->size > most_vertices || size->edges > most_edges) break;
      fitting = scale;
      if (growth.empty() || growth.back() != settings) growth.push_back(std::move(settings));
    }
  }
  return growth;
}

}  // namespace gallai::lab
