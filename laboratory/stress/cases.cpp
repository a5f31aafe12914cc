#include <gallai/laboratory/stress/cases.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/error.hpp>
#include <gallai/core/graph_edits.hpp>
#include <gallai/core/option.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/formats/text/words.hpp>
#include <gallai/generators/building.hpp>
#include <gallai/generators/ladder.hpp>
#include <gallai/laboratory/stress/generated.hpp>
#include <gallai/laboratory/stress/grids.hpp>
#include <gallai/laboratory/stress/listing.hpp>
#include <gallai/laboratory/stress/programs.hpp>
#include <gallai/laboratory/stress/task.hpp>

namespace gallai::lab {
namespace {

using generators::Ladder;

/// These answers take exponential time, in the program under test too.
constexpr Vertex general_cover_vertices = 40;
constexpr Vertex directed_geography_vertices = 16;

constexpr Vertex most_redraws = 40;

/// So many cases of a generator or a family show what they have in common.
constexpr std::uint64_t first_case_count = 8;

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
  if (colon != std::string::npos && low && low <= high) return {*low, *high};
  throw InputError(option("weights") + " needs LOW:HIGH, two integers of 64 bits, not " +
                   in_quotes(text));
}

/// A graph's weights come from the whole range, or lie at its top, where sums overflow, or at its
/// bottom, where they tie.
Interval draw_band(Interval range, Random& random) {
  constexpr std::uint64_t band = 2;
  const auto width = static_cast<std::int64_t>(std::min(
      band, static_cast<std::uint64_t>(range.high) - static_cast<std::uint64_t>(range.low)));
  if (random.chance(0.7)) return range;
  return random.chance(0.5) ? Interval{range.high - width, range.high}
                            : Interval{range.low, range.low + width};
}

std::int64_t draw_weight(Interval range, Random& random) {
  const auto low = static_cast<std::uint64_t>(range.low);
  const std::uint64_t count = static_cast<std::uint64_t>(range.high) - low + 1;
  return static_cast<std::int64_t>(low + (count == 0 ? random.next() : random.below(count)));
}

[[noreturn]] void refuse_generator(const Contestant& contestant, std::uint64_t seed,
                                   const std::string& text, bool needs_graphs) {
  const std::string way_out =
      needs_graphs ? fmt::format("leave out {} and the bounds on edges", option("batch"))
                   : fmt::format("give {} or {}", option("reference"), option("checker"));
  throw InputError(fmt::format(
      "for the seed {}, the generator prints {}, which is no graph in the format {} that counts "
      "from {}; set {} and {}, or for other cases {}",
      seed, in_quotes(text), format_name(contestant.format), contestant.base(), option("to"),
      option("feed_base"), way_out));
}

FirstCases first_generated(const Contestant& contestant, const CaseOptions& options,
                           const Selection& selection, Budget budget) {
  FirstCases first{.promises = ~0U};
  std::vector<Listing> listings;
  const bool needs_graphs = contestant.batch || options.max_edges || options.min_edges > 0;
  for (std::uint64_t i = 0; i < std::min(first_case_count, selection.random.value_or(i + 1)); ++i) {
    const std::uint64_t seed = generator_seed(selection.seed, i);
    const std::string text = run_generator(contestant, options.generator, seed, budget);
    if (budget.expired()) break;
    if (auto graph = case_graph(contestant, text, selection.wanted_class().digraph)) {
      first.promises &= promises_kept(first.graphs.emplace_back(std::move(*graph)));
      continue;
    }
    if (contestant.judged_by_gallai() || needs_graphs) {
      refuse_generator(contestant, seed, text, needs_graphs);
    }
    first.are_graphs = false;
    if (auto listing = read_listing(contestant, text)) {
      first.promises &= promises_kept(listings.emplace_back(std::move(*listing)).graph);
    }
  }
  first.weights = weight_ranges(listings);
  return first;
}

}  // namespace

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

FirstCases first_cases(const Contestant& contestant, const CaseOptions& options,
                       const Selection& selection, const Budget& budget) {
  if (options.generator.empty()) {
    FirstCases first{.promises = selection.family.empty() || selection.sweep ? 0 : ~0U};
    for (std::uint64_t seed = 1; first.promises != 0 && seed <= first_case_count; ++seed) {
      first.promises &= promises_kept(generators::generate(selection.family, selection.settings,
                                                           seed, generators::Order::shuffled));
    }
    if (options.weights) first.weights = {*options.weights};
    return first;
  }
  if (selection.exhaustive || !selection.graphs.empty() || !selection.family.empty() ||
      options.loops || options.repeats || options.weights) {
    throw InputError(fmt::format("{} makes the cases, so leave out {}, {}, {}, {}, {} and {}",
                                 option("generator"), option("exhaustive"), option("graphs"),
                                 option("family"), option("weights"), option("loops"),
                                 option("multigraph")));
  }
  return first_generated(contestant, options, selection, budget);
}

StressCases::StressCases(Contestant contestant, CaseOptions options, Selection selection,
                         FirstCases first)
    : contestant_(std::move(contestant)),
      options_(std::move(options)),
      selection_(std::move(selection)),
      first_(std::move(first)) {
  const GraphFormat format = contestant_.format;
  if (options_.weights && format != GraphFormat::contest && format != GraphFormat::edges) {
    throw InputError(option("weights") + " needs " + option("to", "edges") + " or contest");
  }
  if (options_.min_edges > options_.max_edges.value_or(options_.min_edges)) {
    throw InputError(option("min_edges") + " is above " + option("max_edges"));
  }
  if (!selection_.graphs.empty() || !options_.generator.empty()) return;
  const bool rough = options_.loops || options_.repeats;
  if (rough && selection_.exhaustive) {
    throw InputError(fmt::format("{} lists no graph with loops or repeated edges; use {}",
                                 option("exhaustive"), option("random", "COUNT")));
  }
  // Whether the format holds what was asked for should not depend on the first graphs drawn.
  RawGraph trial{.vertex_count = 2,
                 .edges = {{0, 1}},
                 .names = GridNames{1, 2, {0, 1}},
                 .directed = selection_.wanted_class().digraph,
                 .multigraph = options_.repeats};
  if (options_.repeats) trial.edges.push_back({0, 1});
  if (options_.loops) trial.edges.push_back({0, 0});
  if (contestant_.format != GraphFormat::grid) trial.names = NumberedNames{1};
  fit_for(contestant_, trial);
}

bool StressCases::climbs() const {
  return !selection_.random && !selection_.exhaustive && selection_.graphs.empty() &&
         options_.generator.empty();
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

RawGraph StressCases::draw(Random& random, const Scope& scope, Vertex further_vertices,
                           const Budget& budget) const {
  const Vertex top = scope.max_vertices;
  const auto grown = [&](Vertex size) { return std::min(top, size + further_vertices); };
  if (contestant_.format == GraphFormat::grid) {
    // A grid has under two edges a cell.
    const auto most = static_cast<Vertex>(
        std::min<std::uint64_t>(top, options_.max_edges.value_or(max_edges) / 2 + 1));
    const Vertex cells = climbs() ? grid_cells(scope.number, most) : scope.ramp(Vertex{1}, most);
    return sample_grid(grown(cells), static_cast<Vertex>(std::ceil(std::sqrt(top))), random);
  }
  const Ladder ladder{scope.graph_class, top, options_.max_edges, budget};
  if (climbs() && further_vertices == 0) return ladder.rung(scope.number, random);
  return ladder.sample(grown(climbs() ? 2 : scope.ramp(Vertex{1}, top)), random);
}

RawGraph StressCases::sample(Random& random, const Scope& scope, Budget budget) const {
  if (!options_.generator.empty()) {
    if (scope.number < first_.graphs.size()) return first_.graphs[scope.number];
    const std::uint64_t seed = generator_seed(selection_.seed, scope.number);
    const std::string text = run_generator(contestant_, options_.generator, seed, budget);
    if (budget.expired()) return {};
    if (auto graph = case_graph(contestant_, text, scope.graph_class.digraph))
      return std::move(*graph);
    throw ProgramError(fmt::format(
        "the generator's first cases are graphs in the format {}, but for the seed {} it prints {}",
        format_name(contestant_.format), seed, in_quotes(text)));
  }
  RawGraph graph = draw(random, scope, 0, budget);
  for (Vertex redraw = 1; graph.edges.size() < options_.min_edges && redraw <= most_redraws;
       ++redraw) {
    const std::uint64_t further = (redraw * std::min(options_.min_edges, max_edges) + 3) / 4;
    graph = draw(random, scope, static_cast<Vertex>(std::min<std::uint64_t>(further, max_vertices)),
                 budget);
  }
  return graph;
}

Random StressCases::random_for(const RawGraph& graph) const {
  std::uint64_t digest = mix(selection_.seed, graph.vertex_count);
  for (const auto [u, v] : graph.edges) digest = mix(digest + (std::uint64_t{u} << 32U) + v);
  return Random(digest);
}

void StressCases::roughen(RawGraph& graph) const {
  if (!options_.repeats && !options_.loops) return;
  Random random = random_for(graph);
  const std::uint64_t bound =
      Ladder{.top = graph.vertex_count, .most_edges = options_.max_edges}.edge_bound();
  const auto add_some = [&](std::size_t among, const auto& make) {
    const std::size_t count = among == 0 ? 0 : random.below(2 + among / 4);
    for (std::size_t i = 0; i < count && graph.edges.size() < bound; ++i) {
      graph.edges.push_back(make(i));
      std::swap(graph.edges.back(), graph.edges[random.below(graph.edges.size())]);
    }
  };
  if (options_.repeats) {
    graph.multigraph = true;
    add_some(graph.edges.size(),
             [&](std::size_t) { return graph.edges[random.below(graph.edges.size())]; });
  }
  if (options_.loops) {
    add_some(graph.vertex_count, [&, first = random.next() >> 1U](std::size_t i) {
      const auto v = static_cast<Vertex>((first + i) % graph.vertex_count);
      return Edge{v, v};
    });
  }
}

void StressCases::smooth(RawGraph& graph) const {
  if (graph.multigraph) return;
  const std::size_t listed = graph.edges.size();
  if (!options_.loops) graph = without_loops(std::move(graph));
  const std::size_t loopless = graph.edges.size();
  graph = without_repeats(std::move(graph));
  if (loopless < listed) lost_loops_ = true;
  if (graph.edges.size() < loopless) lost_repeats_ = true;
}

void StressCases::prepare(RawGraph& graph) const {
  if (!options_.generator.empty()) return;
  if (!selection_.graphs.empty()) {
    smooth(graph);
  } else {
    roughen(graph);
  }
  fit_for(contestant_, graph);
}

bool StressCases::within_bounds(const RawGraph& graph) const {
  return graph.edges.size() >= options_.min_edges &&
         graph.edges.size() <= options_.max_edges.value_or(max_edges);
}

unsigned StressCases::promises_of(const RawGraph& graph) const {
  if (first_.promises == 0 || !options_.validator.empty()) return 0;
  return first_.promises & promises_kept(graph);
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

generators::Shrinks<std::string> StressCases::shrinks(const std::string& input,
                                                      const Budget& budget) const {
  const std::optional<Listing> listing = read_listing(contestant_, input);
  const auto allows = [this, budget,
                       promises = listing ? promises_of(listing->graph) : 0](RawGraph simpler) {
    Budget left = budget;
    simpler.directed = selection_.wanted_class().digraph;
    const auto& meets = selection_.where.test;
    return is_like(simpler, promises) && selection_.graph_class.contains(simpler, left) &&
           (!meets || meets(simpler, left) == Hypothesis::Answer::met);
  };
  const bool is_validated = !options_.validator.empty() && !options_.generator.empty();
  return text_shrinks(contestant_, input, {allows, first_.weights, is_validated});
}

std::string StressCases::input_text(std::span<const RawGraph> graphs) const {
  std::string input = contestant_.batch ? fmt::format("{}\n", graphs.size()) : "";
  for (const RawGraph& graph : graphs) {
    const std::string text = case_text(contestant_, graph);
    if (!options_.weights) {
      input += text;
      continue;
    }
    Random random = random_for(graph);
    const Interval band = draw_band(*options_.weights, random);
    std::string_view lines = text;
    input += fmt::format("{}\n", formats::take_line(lines));
    while (!lines.empty()) {
      input += fmt::format("{} {}\n", formats::take_line(lines), draw_weight(band, random));
    }
  }
  return input;
}

std::vector<generators::Settings> StressCases::growth() const {
  if (selection_.family.empty() || selection_.sweep || !selection_.max_vertices) return {};
  const auto top =
      static_cast<Vertex>(std::min<std::uint64_t>(*selection_.max_vertices, max_vertices));
  return growing_settings(selection_.family, selection_.settings, top,
                          Ladder{.top = top, .most_edges = options_.max_edges}.edge_bound());
}

RawGraph StressCases::companion(const RawGraph& graph, Random& random, const Budget& budget) const {
  // Only the generator knows what its cases must keep to.
  if (!first_.graphs.empty())
    return random.chance(0.5) ? graph : first_.graphs[random.below(first_.graphs.size())];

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

std::vector<RawGraph> StressCases::input_for(const RawGraph& graph, const Budget& budget) const {
  std::vector<RawGraph> graphs{graph};
  if (!contestant_.batch) return graphs;
  // Problems bound the sizes of an input's cases together.
  const Ladder total{
      .top = static_cast<Vertex>(std::clamp<std::uint64_t>(
          selection_.max_vertices.value_or(0), generators::contest_vertices, max_vertices))};
  const std::uint64_t most_edges =
      std::max(Ladder{}.edge_bound(), options_.max_edges.value_or(total.edge_bound()));
  Random random = random_for(graph);
  std::uint64_t vertices = graph.vertex_count;
  std::uint64_t edges = graph.edges.size();
  while (graphs.size() < *contestant_.batch) {
    RawGraph next = companion(graph, random, budget);
    vertices += std::max(next.vertex_count, 1U);
    edges += next.edges.size();
    if (vertices > total.top || edges > most_edges) break;
    graphs.push_back(std::move(next));
  }
  return graphs;
}

std::vector<std::string> StressCases::losses() const {
  std::vector<std::string> notes;
  if (lost_repeats_) {
    notes.push_back(fmt::format("the program got each repeated edge only once; {} feeds them all",
                                option("multigraph")));
  }
  if (lost_loops_) {
    notes.push_back(
        fmt::format("the program did not get the loops; {} feeds them", option("loops")));
  }
  return notes;
}

}  // namespace gallai::lab
