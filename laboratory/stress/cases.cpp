#include <gallai/laboratory/stress/cases.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/graph_edits.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/formats/text/words.hpp>
#include <gallai/generators/building.hpp>
#include <gallai/generators/classic.hpp>
#include <gallai/generators/ladder.hpp>
#include <gallai/laboratory/results/message.hpp>
#include <gallai/laboratory/stress/programs.hpp>

namespace gallai::lab {
namespace {

using generators::Ladder;

/// These answers take exponential time, in the program under test too.
constexpr Vertex general_cover_vertices = 40;
constexpr Vertex directed_geography_vertices = 16;

constexpr Vertex most_redraws = 40;

/// Rung by rung: mostly small grids, and then larger ones up to the top.
Vertex grid_cells(std::uint64_t rung, Vertex top) {
  constexpr std::uint64_t small_rungs = 440;
  constexpr std::uint64_t rungs_per_size = 50;
  if (rung < small_rungs) return std::min(static_cast<Vertex>(1 + rung / 11), top);
  const std::uint64_t sizes_left = (Ladder::rungs - 1 - rung) / rungs_per_size;
  return std::max(1U, top / static_cast<Vertex>(1 + sizes_left * sizes_left));
}

Interval parse_interval(const std::string& text) {
  const std::size_t colon = text.find(':');
  const auto low = whole_number(text.substr(0, colon));
  const auto high = whole_number(text.substr(colon + 1));
  require(colon != std::string::npos && low && low <= high,
          "<weights> needs LOW:HIGH, two integers of 64 bits, not {}", in_quotes(text));
  return {*low, *high};
}

/// What is added to a graph depends on that graph alone, so that a failure recurs.
Random random_for(const RawGraph& graph, std::uint64_t seed) {
  std::uint64_t digest = mix(seed, graph.vertex_count);
  for (const auto [u, v] : graph.edges) digest = mix(digest + (std::uint64_t{u} << 32U) + v);
  return Random(digest);
}

/// Ends each line but the first with a weight. A graph's weights come from the whole range, or lie
/// at its top, where sums overflow, or at its bottom, where they tie.
std::string with_weights(std::string_view lines, Interval range, Random random) {
  constexpr std::uint64_t band = 2;
  auto low = static_cast<std::uint64_t>(range.low);
  std::uint64_t width = static_cast<std::uint64_t>(range.high) - low;
  if (!random.chance(0.7) && width > band) {
    if (random.chance(0.5)) low += width - band;
    width = band;
  }
  std::string text = fmt::format("{}\n", formats::take_line(lines));
  while (!lines.empty()) {
    const std::uint64_t weight = low + (width + 1 == 0 ? random.next() : random.below(width + 1));
    text += fmt::format("{} {}\n", formats::take_line(lines), static_cast<std::int64_t>(weight));
  }
  return text;
}

/// Adds the loops and the repeated edges that were asked for.
void roughen(RawGraph& graph, const CaseOptions& options, Random random) {
  const std::uint64_t bound =
      Ladder{.top = graph.vertex_count, .most_edges = options.max_edges}.edge_bound();
  const auto add_some = [&](std::size_t among, const auto& make) {
    const std::size_t count = among == 0 ? 0 : random.below(2 + among / 4);
    for (std::size_t i = 0; i < count && graph.edges.size() < bound; ++i) {
      graph.edges.push_back(make(i));
      std::swap(graph.edges.back(), graph.edges[random.below(graph.edges.size())]);
    }
  };
  if (options.repeats) {
    graph.multigraph = true;
    add_some(graph.edges.size(),
             [&](std::size_t) { return graph.edges[random.below(graph.edges.size())]; });
  }
  if (options.loops) {
    add_some(graph.vertex_count, [&, first = random.next() >> 1U](std::size_t i) {
      const auto v = static_cast<Vertex>((first + i) % graph.vertex_count);
      return Edge{v, v};
    });
  }
}

}  // namespace

RawGraph sample_grid(Vertex cells, Vertex longest, Random& random) {
  const auto side = static_cast<Vertex>(std::sqrt(cells));
  Vertex rows = random.chance(0.7) ? side : random.between(1U, side);
  Vertex columns = std::min(cells / rows, longest);
  if (random.chance(0.5)) std::swap(rows, columns);
  for (double holes = random.chance(0.1) ? 0 : 0.45 * random.fraction();; holes /= 2) {
    RawGraph grid = generators::grid(rows, columns, holes, random);
    if (grid.vertex_count > 0) return grid;
  }
}

Options options_of(CaseOptions& cases) {
  Option least =
      options::value("min_edges", "M", cases.min_edges, "The fewest edges of a graph (default: 0)");
  least.get = [&cases, get = least.get] { return cases.min_edges > 0 ? get() : std::nullopt; };
  return {
      options::value("max_edges", "M", cases.max_edges,
                     "The most edges of a graph (default: 50 a vertex, and at least 50000)"),
      least,
      options::flag("loops", cases.loops, "Feed loops too, as --multigraph feeds repeated edges"),
      command_option("generator", cases.generator,
                     "This program gets a seed as its last argument, and prints a case"),
      command_option("validator", cases.validator,
                     "This program reads an input, and exits with 0 or 42 if it is allowed"),
      parsed_option(
          "weights", "LOW:HIGH",
          [&range = cases.weights] {
            return range ? fmt::format("{}:{}", range->low, range->high) : "";
          },
          [&](const std::string& text) { cases.weights = parse_interval(text); },
          "End each edge's line with an integer in this range")};
}

bool StressCases::climbs() const {
  return !selection_.random && !selection_.exhaustive && selection_.graphs.empty() &&
         options_.generator.empty();
}

std::uint64_t StressCases::seed_of(std::uint64_t number) const {
  constexpr std::uint64_t seeds_of_a_run = 1'000'000;
  return ((selection_.seed - 1) * seeds_of_a_run + number + 1) % (std::uint64_t{1} << 31U);
}

GraphRange StressCases::range() const {
  const bool sided = contestant_.format == GraphFormat::contest;
  GraphRange range{.graph_class = {.bipartite = sided}, .ceiling = max_vertices, .raw = true};
  if (!options_.generator.empty()) range.max_vertices = max_vertices;
  if (climbs()) range.max_vertices = generators::contest_vertices;
  if (climbs() &&
      (contestant_.problem == Problem::cover || contestant_.problem == Problem::independent_set) &&
      !sided && contestant_.format != GraphFormat::grid) {
    range.max_vertices = general_cover_vertices;
  }
  if (selection_.wanted_class().digraph && options_.generator.empty() &&
      contestant_.problem == Problem::geography && contestant_.reference.empty()) {
    range.max_vertices = directed_geography_vertices;
  }
  return range;
}

RawGraph StressCases::sample(Random& random, const Scope& scope, Budget budget) const {
  if (!options_.generator.empty()) {
    if (scope.number < first_graphs_.size()) return first_graphs_[scope.number];
    const std::uint64_t seed = seed_of(scope.number);
    const std::string text = run_generator(contestant_, options_.generator, seed, budget);
    if (budget.expired()) return {};
    if (auto graph = case_graph(contestant_, text, scope.graph_class.digraph))
      return std::move(*graph);
    throw ProgramError(fmt::format(
        "the generator's first cases are graphs in the format {}, but for the seed {} it prints {}",
        format_name(contestant_.format), seed, in_quotes(text)));
  }
  const Vertex top = scope.max_vertices;
  const auto draw = [&](std::uint64_t further) {
    const auto grown = [&](Vertex size) {
      return static_cast<Vertex>(std::min<std::uint64_t>(top, size + further));
    };
    if (contestant_.format == GraphFormat::grid) {
      // A grid has under two edges a cell.
      const auto most = static_cast<Vertex>(
          std::min<std::uint64_t>(top, options_.max_edges.value_or(max_edges) / 2 + 1));
      const Vertex cells = climbs() ? grid_cells(scope.number, most) : scope.ramp(Vertex{1}, most);
      return sample_grid(grown(cells), static_cast<Vertex>(std::ceil(std::sqrt(top))), random);
    }
    const Ladder ladder{scope.graph_class, top, options_.max_edges, budget};
    if (climbs() && further == 0) return ladder.rung(scope.number, random);
    return ladder.sample(grown(climbs() ? 2 : scope.ramp(Vertex{1}, top)), random);
  };
  RawGraph graph = draw(0);
  for (Vertex redraw = 1; graph.edges.size() < options_.min_edges && redraw <= most_redraws;
       ++redraw) {
    graph = draw((redraw * std::min(options_.min_edges, max_edges) + 3) / 4);
  }
  return graph;
}

void StressCases::prepare(RawGraph& graph) const {
  if (!options_.generator.empty()) return;
  if (selection_.graphs.empty()) {
    roughen(graph, options_, random_for(graph, selection_.seed));
  } else if (!graph.multigraph) {
    const std::size_t listed = graph.edges.size();
    if (!options_.loops) graph = without_loops(std::move(graph));
    const std::size_t loopless = graph.edges.size();
    graph = without_repeats(std::move(graph));
    if (loopless < listed) lost_loops_ = true;
    if (graph.edges.size() < loopless) lost_repeats_ = true;
  }
  fit_for(contestant_, graph);
}

bool StressCases::within_bounds(const RawGraph& graph) const {
  return graph.edges.size() >= options_.min_edges &&
         graph.edges.size() <= options_.max_edges.value_or(max_edges);
}

RawGraph StressCases::companion(const RawGraph& graph, Random& random, const Budget& budget) const {
  // Only the generator knows what its cases must keep to.
  if (!first_graphs_.empty())
    return random.chance(0.5) ? graph : first_graphs_[random.below(first_graphs_.size())];

  RawGraph made = graph;
  const bool is_grid = contestant_.format == GraphFormat::grid;
  // An edge less keeps the size, and so leaves most behind. The other steps are large ones.
  if (!is_grid && random.chance(0.5)) {
    std::erase_if(made.edges, [&](Edge) { return random.chance(0.5); });
  } else if (const generators::Shrinks<RawGraph> simpler = shrinks(graph); simpler.count > 0) {
    constexpr std::size_t large_steps = 42;
    made = simpler.at(random.below(std::min(simpler.count, large_steps))).value_or(graph);
  }
  if (selection_.where.test || !options_.validator.empty() || !is_like(made, promises_of(graph)) ||
      !selection_.graph_class.contains(made, budget)) {
    made = graph;
  }
  if (!is_grid && random.chance(0.7)) generators::shuffle(made, random);
  return made;
}

Batch StressCases::input_for(const RawGraph& graph, const Budget& budget) const {
  // Problems bound the sizes of an input's cases together.
  const Ladder total{
      .top = static_cast<Vertex>(std::clamp<std::uint64_t>(
          selection_.max_vertices.value_or(0), generators::contest_vertices, max_vertices))};
  const std::uint64_t most_edges =
      std::max(Ladder{}.edge_bound(), options_.max_edges.value_or(total.edge_bound()));
  Random random = random_for(graph, selection_.seed);
  std::uint64_t vertices = 0;
  std::uint64_t edges = 0;
  Batch cases;
  while (cases.size() < contestant_.batch.value_or(1)) {
    RawGraph next = cases.empty() ? graph : companion(graph, random, budget);
    vertices += std::max(next.vertex_count, 1U);
    edges += next.edges.size();
    if (!cases.empty() && (vertices > total.top || edges > most_edges)) break;
    FedCase& fed = cases.emplace_back(fed_case(contestant_, std::move(next)));
    if (options_.weights)
      fed.text = with_weights(fed.text, *options_.weights, random_for(*fed.graph, selection_.seed));
  }
  return cases;
}

void StressCases::note_losses(const NoteListener& on_note) const {
  if (lost_repeats_)
    on_note(message("the program got each repeated edge only once; <multigraph> feeds them all"));
  if (lost_loops_) on_note(message("the program did not get the loops; <loops> feeds them"));
}

}  // namespace gallai::lab
