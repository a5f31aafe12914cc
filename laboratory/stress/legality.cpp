// What the cases of a stress test must keep to, and how they shrink and grow within that.

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <ranges>
#include <utility>

#include <gallai/core/bipartition.hpp>
#include <gallai/core/disjoint_sets.hpp>
#include <gallai/core/error.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/formats/graph/format.hpp>
#include <gallai/generators/ladder.hpp>
#include <gallai/laboratory/results/message.hpp>
#include <gallai/laboratory/stress/cases.hpp>
#include <gallai/laboratory/stress/programs.hpp>

namespace gallai::lab {
namespace {

using generators::Runs;

/// So many cases of a generator or a family show what they have in common.
constexpr std::uint64_t first_case_count = 8;

/// A bit for each promise that a statement may make of its graphs, and that this one keeps: that it
/// is connected, has no cycle, is bipartite, has no loops, and the like.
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

/// The range of each column of weights that holds only integers, up to the first that does not.
std::vector<Interval> weight_ranges(std::span<const Words> lines) {
  std::vector<Interval> ranges;
  for (std::size_t column = 0; !lines.empty(); ++column) {
    Interval range{INT64_MAX, INT64_MIN};
    for (const Words& line : lines) {
      const auto weight = column < line.size() ? whole_number(line[column]) : std::nullopt;
      if (!weight) return ranges;
      range = {std::min(range.low, *weight), std::max(range.high, *weight)};
    }
    ranges.push_back(range);
  }
  return ranges;
}

/// Without the run of rows, or of columns, that has this number.
GridNames without_lines(const GridNames& grid, bool of_rows, std::size_t i) {
  const auto [first, last] = Runs{of_rows ? grid.rows : grid.columns}[i];
  GridNames rest{grid.rows, grid.columns};
  (of_rows ? rest.rows : rest.columns) -= last - first;
  for (const std::uint64_t cell : grid.cells) {
    std::uint64_t row = cell / grid.columns;
    std::uint64_t column = cell % grid.columns;
    std::uint64_t& line = of_rows ? row : column;
    if (line >= first && line < last) continue;
    if (line >= last) line -= last - first;
    rest.cells.push_back(row * rest.columns + column);
  }
  return rest;
}

/// Drops rows, drops columns and blocks cells: by halves, by quarters and so on.
generators::Shrinks<RawGraph> grid_shrinks(const RawGraph& grid) {
  const auto whole = std::make_shared<const GridNames>(std::get<GridNames>(grid.names));
  const std::array counts{Runs{whole->rows}.count(), Runs{whole->columns}.count(),
                          Runs{whole->cells.size()}.count()};
  return {
      counts.size() * std::ranges::max(counts), [=](std::size_t place) -> std::optional<RawGraph> {
        const std::size_t step = place % counts.size();
        const std::size_t run = place / counts.size();
        if (run >= counts[step]) return std::nullopt;
        GridNames rest = step == 2 ? *whole : without_lines(*whole, step == 0, run);
        if (step == 2) erase_run(rest.cells, Runs{rest.cells.size()}[run]);
        if (rest.cells.empty() || rest == *whole) return std::nullopt;
        return RawGraph{static_cast<Vertex>(rest.cells.size()), formats::grid_edges(rest), rest};
      }};
}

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

StressCases::StressCases(const StressTest& test, const Budget& budget)
    : contestant_(test.contestant), options_(test.cases), selection_(test.selection) {
  const GraphFormat format = contestant_.format;
  require(!options_.weights || format == GraphFormat::contest || format == GraphFormat::edges,
          "<weights> needs <to edges> or contest");
  require(options_.min_edges <= options_.max_edges.value_or(options_.min_edges),
          "<min_edges> is above <max_edges>");
  if (!options_.generator.empty()) {
    meet_generator(budget);
    return;
  }
  if (options_.weights) weights_ = {*options_.weights};
  if (!selection_.graphs.empty()) return;
  promises_ = selection_.family.empty() || selection_.sweep ? 0 : ~0U;
  for (std::uint64_t seed = 1; promises_ != 0 && seed <= first_case_count; ++seed) {
    promises_ &= promises_kept(generators::generate(selection_.family, selection_.settings, seed,
                                                    generators::Order::shuffled));
  }
  require(!selection_.exhaustive || (!options_.loops && !options_.repeats),
          "<exhaustive> lists no graph with loops or repeated edges; use <random COUNT>");
  // Whether the format holds what was asked for should not depend on the first graphs drawn.
  RawGraph trial{.vertex_count = 2,
                 .edges = {{0, 1}},
                 .names = GridNames{1, 2, {0, 1}},
                 .directed = selection_.wanted_class().digraph,
                 .multigraph = options_.repeats};
  if (options_.repeats) trial.edges.push_back({0, 1});
  if (options_.loops) trial.edges.push_back({0, 0});
  if (format != GraphFormat::grid) trial.names = NumberedNames{1};
  fit_for(contestant_, trial);
}

void StressCases::meet_generator(Budget budget) {
  require(!selection_.exhaustive && selection_.graphs.empty() && selection_.family.empty() &&
              !options_.loops && !options_.repeats && !options_.weights,
          "<generator> makes the cases, so leave out <exhaustive>, <graphs>, <family>, <weights>, "
          "<loops> and <multigraph>");
  const bool needs_graphs = contestant_.batch || options_.max_edges || options_.min_edges > 0;
  std::vector<Words> weights;
  promises_ = ~0U;
  for (std::uint64_t i = 0; i < std::min(first_case_count, selection_.random.value_or(i + 1));
       ++i) {
    const std::string text = run_generator(contestant_, options_.generator, seed_of(i), budget);
    if (budget.expired()) break;
    if (auto graph = case_graph(contestant_, text, selection_.wanted_class().digraph)) {
      promises_ &= promises_kept(first_graphs_.emplace_back(std::move(*graph)));
      continue;
    }
    require(!contestant_.judged_by_gallai() && !needs_graphs,
            "for the seed {}, the generator prints {}, which is no graph in the format {} that "
            "counts from {}; set <to> and <feed_base>, or for other cases {}",
            seed_of(i), in_quotes(text), format_name(contestant_.format), contestant_.base(),
            message(needs_graphs ? "leave out <batch> and the bounds on edges"
                                 : "give <reference> or <checker>"));
    are_graphs_ = false;
    if (const std::optional<Listing> listing = read_listing(contestant_, text)) {
      promises_ &= promises_kept(listing->graph);
      weights.insert(weights.end(), listing->weights.begin(), listing->weights.end());
    }
  }
  weights_ = weight_ranges(weights);
}

unsigned StressCases::promises_of(const RawGraph& graph) const {
  if (promises_ == 0 || !options_.validator.empty()) return 0;
  return promises_ & promises_kept(graph);
}

bool StressCases::is_like(const RawGraph& simpler, unsigned promises) const {
  return generators::has_no_empty_side(simpler) && within_bounds(simpler) &&
         (promises == 0 || (promises_kept(simpler) & promises) == promises);
}

generators::Shrinks<RawGraph> StressCases::shrinks(const RawGraph& graph) const {
  const bool is_grid = contestant_.format == GraphFormat::grid;
  const unsigned promises = promises_of(graph);
  std::vector parts{is_grid ? grid_shrinks(graph) : generators::graph_shrinks(graph)};
  if (!is_grid && (promises != 0 || !options_.validator.empty())) {
    parts.insert(parts.begin(), contractions(graph));
  }
  return generators::in_turn(std::move(parts)).only([this, promises](const RawGraph& simpler) {
    return is_like(simpler, promises);
  });
}

generators::Shrinks<FedCase> StressCases::shrinks(const FedCase& whole,
                                                  const Budget& budget) const {
  if (whole.graph && !options_.weights) return {};
  const std::optional<Listing> listing = read_listing(contestant_, whole.text);
  const auto allows = [this, budget,
                       promises = listing ? promises_of(listing->graph) : 0](RawGraph simpler) {
    Budget left = budget;
    simpler.directed = selection_.wanted_class().digraph;
    const auto& meets = selection_.where.test;
    return is_like(simpler, promises) && selection_.graph_class.contains(simpler, left) &&
           (!meets || meets(simpler, left) == Hypothesis::Answer::met);
  };
  const bool is_validated = !options_.validator.empty() && !options_.generator.empty();
  const auto texts = text_shrinks(contestant_, whole.text, {allows, weights_, is_validated});
  return {texts.count, [this, texts](std::size_t place) -> std::optional<FedCase> {
            const std::optional<std::string> text = texts.at(place);
            if (!text || !are_graphs_) return text ? std::optional(FedCase{*text}) : std::nullopt;
            RawGraph graph = read_listing(contestant_, *text).value().graph;
            graph.directed = selection_.wanted_class().digraph;
            graph.multigraph = options_.repeats;
            return FedCase{*text, std::move(graph)};
          }};
}

generators::Shrinks<Batch> StressCases::shrinks(const Batch& cases, const Budget& budget) const {
  const auto whole = std::make_shared<const Batch>(cases);
  const Runs runs{cases.size()};
  std::vector<generators::Shrinks<Batch>> parts;
  parts.emplace_back(runs.count(), [whole, runs](std::size_t place) {
    Batch fewer = *whole;
    erase_run(fewer, runs[place]);
    return fewer.empty() || fewer.size() == whole->size() ? std::nullopt : std::optional(fewer);
  });
  for (std::size_t i = 0; i < cases.size(); ++i) {
    const generators::Shrinks<FedCase> simpler = shrinks(cases[i], budget);
    parts.emplace_back(simpler.count, [whole, simpler, i](std::size_t place) {
      std::optional<Batch> changed;
      if (auto made = simpler.at(place)) changed.emplace(*whole)[i] = std::move(*made);
      return changed;
    });
  }
  return generators::in_turn(std::move(parts));
}

std::vector<generators::Settings> StressCases::growth() const {
  if (selection_.family.empty() || selection_.sweep || !selection_.max_vertices) return {};
  const generators::Settings sizes = size_parameters(selection_.family);
  const auto is_given = [&](const auto& size) { return selection_.settings.contains(size.first); };
  if (sizes.empty() || std::ranges::any_of(sizes, is_given)) return {};
  const auto top =
      static_cast<Vertex>(std::min<std::uint64_t>(*selection_.max_vertices, max_vertices));
  const generators::Ladder bounds{.top = top, .most_edges = options_.max_edges};
  std::vector<generators::Settings> growth;
  double fitting = 0.01;
  // Each graph has a quarter more vertices than the last, and the last steps are finer.
  for (const double factor : {1.25, 1.02}) {
    for (double scale = fitting; scale < top;) {
      scale *= factor;
      generators::Settings settings = selection_.settings;
      for (const auto& [name, usual] : sizes) settings[name] = std::ceil(usual * scale);
      const std::optional<CaseSize> size = family_size(selection_.family, settings);
      if (!size) continue;
      if (size->size > top || size->edges > bounds.edge_bound()) break;
      fitting = scale;
      if (growth.empty() || growth.back() != settings) growth.push_back(std::move(settings));
    }
  }
  return growth;
}

}  // namespace gallai::lab
