#include <gallai/laboratory/stress/listing.hpp>

#include <algorithm>
#include <array>
#include <memory>
#include <ranges>
#include <set>
#include <span>
#include <utility>

#include <fmt/format.h>

#include <gallai/core/disjoint_sets.hpp>
#include <gallai/core/error.hpp>
#include <gallai/core/graph_edits.hpp>
#include <gallai/formats/text/words.hpp>
#include <gallai/generators/ladder.hpp>
#include <gallai/laboratory/stress/task.hpp>

namespace gallai::lab {
namespace {

using generators::Runs;
using Lines = std::vector<Words>;
using Texts = generators::Shrinks<std::string>;
using MaybeText = std::optional<std::string>;

/// A number is lowered by each power of two in turn, which finds the least as bisection would.
constexpr std::size_t bits_of_a_number = 63;

/// So many of an input's first words may count its lines.
constexpr std::size_t most_counts = 3;

Lines lines_of(std::string_view text) {
  Lines lines;
  while (!text.empty()) {
    const std::vector<std::string_view> words = words_in(formats::take_line(text));
    if (!words.empty()) lines.emplace_back(words.begin(), words.end());
  }
  return lines;
}

std::string text_of(std::span<const Words> lines) {
  std::string text;
  for (const Words& line : lines) {
    if (!line.empty()) text += fmt::format("{}\n", fmt::join(line, " "));
  }
  return text;
}

/// The lines as a listing whose count of edges is at `count_at`, and so has two sides if that is 2.
std::optional<Listing> as_listing(std::span<const Words> lines, std::optional<std::size_t> count_at,
                                  bool has_values, unsigned base) {
  Listing listing{lines[0], count_at, base};
  const auto number = [](const Words& line, std::size_t at) {
    return at < line.size() ? formats::to_natural(line[at]).value_or(no_vertex) : no_vertex;
  };
  const std::uint64_t first = number(lines[0], 0);
  const std::uint64_t offset = count_at == 2U ? first : 0;
  const std::uint64_t second = count_at == 2U ? number(lines[0], 1) : first;
  const std::uint64_t count = count_at ? number(lines[0], *count_at) : first - 1;
  lines = lines.subspan(1);
  if (has_values) {
    if (lines.empty() || lines[0].size() != offset + second) return std::nullopt;
    listing.values = lines[0];
    lines = lines.subspan(1);
  }
  if (std::max(first, second) > max_vertices / 2 || count > lines.size()) return std::nullopt;
  listing.graph = {static_cast<Vertex>(offset + second), {}, NumberedNames{base}};
  if (count_at == 2U) listing.graph.names = SideNames{static_cast<Vertex>(first)};
  for (const Words& line : lines.first(count)) {
    const std::uint64_t u = number(line, 0) - base;
    const std::uint64_t v = number(line, 1) - base;
    if (u >= first || v >= second || line.size() != lines[0].size()) return std::nullopt;
    listing.graph.edges.push_back({static_cast<Vertex>(u), static_cast<Vertex>(offset + v)});
    listing.weights.emplace_back(line.begin() + 2, line.end());
  }
  listing.rest.assign(lines.begin() + static_cast<std::ptrdiff_t>(count), lines.end());
  return listing;
}

/// Each vertex becomes the one that `image` names, or goes if that is `no_vertex`. Those that stay
/// close ranks. If any merge, the loops and repeated edges go.
std::optional<Listing> mapped(const Listing& listing, const std::function<Vertex(Vertex)>& image) {
  const RawGraph& graph = listing.graph;
  Listing rest{listing.header, listing.count_at, listing.base, {}, graph, {}, listing.rest};
  rest.graph.edges.clear();
  rest.graph.vertex_count = 0;
  std::vector<Vertex> label(graph.vertex_count, no_vertex);
  bool merges = false;
  for (Vertex v = 0; v < graph.vertex_count; ++v) {
    if (v == graph.left_count()) rest.graph.names = SideNames{rest.graph.vertex_count};
    const Vertex target = image(v);
    if (target == no_vertex) continue;
    merges = merges || target != v;
    if (label[target] == no_vertex) {
      label[target] = rest.graph.vertex_count++;
      if (!listing.values.empty()) rest.values.push_back(listing.values[v]);
    }
    label[v] = label[target];
  }
  if (rest.graph.vertex_count == 0 || rest.graph.vertex_count == graph.vertex_count) return {};
  std::set<std::pair<Vertex, Vertex>> joined;
  for (std::size_t i = 0; i < graph.edges.size(); ++i) {
    const auto [u, v] = graph.edges[i];
    Edge edge{label[u], label[v]};
    if (edge.u == no_vertex || edge.v == no_vertex) continue;
    if (merges && (edge.u == edge.v || !joined.insert(std::minmax(edge.u, edge.v)).second))
      continue;
    if (u < v && edge.u > edge.v && !graph.directed) std::swap(edge.u, edge.v);
    rest.graph.edges.push_back(edge);
    rest.weights.push_back(listing.weights[i]);
  }
  return rest;
}

std::optional<Listing> drop_vertices(const Listing& listing, std::size_t i) {
  const auto run = Runs{listing.graph.vertex_count}[i];
  return mapped(listing,
                [run](Vertex v) { return v >= run.first && v < run.second ? no_vertex : v; });
}

std::optional<Listing> contract_edges(const Listing& listing, std::size_t i) {
  if (listing.graph.left_count()) return std::nullopt;
  const auto [first, last] = Runs{listing.graph.edges.size()}[i];
  DisjointSets parts(listing.graph.vertex_count);
  for (const auto [u, v] : std::span(listing.graph.edges).subspan(first, last - first)) {
    parts.merge(u, v);
  }
  return mapped(listing, [&](Vertex v) { return parts.find(v); });
}

std::optional<Listing> drop_edges(const Listing& listing, std::size_t i) {
  const auto run = Runs{listing.graph.edges.size()}[i];
  if (run.first == run.second) return std::nullopt;
  Listing rest = listing;
  erase_run(rest.graph.edges, run);
  erase_run(rest.weights, run);
  return rest;
}

/// The weights of each edge that stays begin with `heaviest`, so that fewer edges overflow.
Texts smaller_graphs(const std::shared_ptr<const Listing>& listing, const ShrinkRules& rules,
                     const Words& heaviest) {
  constexpr std::array steps{drop_edges, contract_edges, drop_vertices};
  // Any further number might be a vertex, and could not be renumbered.
  const bool renumbers =
      rules.is_validated ||
      (listing->rest.empty() && listing->header.size() == listing->count_at.value_or(0) + 1);
  const std::size_t edge_runs = Runs{listing->graph.edges.size()}.count();
  const std::array counts{edge_runs, renumbers ? edge_runs : 0,
                          renumbers ? Runs{listing->graph.vertex_count}.count() : 0};
  return {steps.size() * std::ranges::max(counts), [=](std::size_t place) -> MaybeText {
            const std::size_t step = place % steps.size();
            if (place / steps.size() >= counts[step]) return std::nullopt;
            std::optional<Listing> less = steps[step](*listing, place / steps.size());
            if (!less || !rules.allows(less->graph)) return std::nullopt;
            if (!less->count_at && less->graph.edges.size() + 1 != less->graph.vertex_count)
              return {};
            for (Words& line : less->weights) std::ranges::copy(heaviest, line.begin());
            return less->text();
          }};
}

/// The word nearer to `goal` by 2 to this power, if it is an integer that is so far away. For the
/// power 63 it is the goal.
MaybeText nearer(const std::string& word, std::int64_t goal, std::size_t power) {
  const std::optional<std::int64_t> number = whole_number(word);
  if (!number || number == goal) return std::nullopt;
  if (power == bits_of_a_number) return std::to_string(goal);
  const std::int64_t step = std::int64_t{1} << power;
  const auto distance = static_cast<std::uint64_t>(std::max(*number, goal)) -
                        static_cast<std::uint64_t>(std::min(*number, goal));
  if (distance <= static_cast<std::uint64_t>(step)) return std::nullopt;
  return std::to_string(number > goal ? *number - step : *number + step);
}

/// First whole runs of weights become the least, and then each is lowered as far as it goes.
Texts smaller_weights(const std::shared_ptr<const Listing>& listing, std::size_t column,
                      Interval range) {
  const std::int64_t goal = std::clamp<std::int64_t>(0, range.low, range.high);
  const Runs runs{listing->weights.size()};
  return {runs.count() + runs.length * bits_of_a_number, [=](std::size_t place) -> MaybeText {
            auto [first, last] = runs[std::min(place, runs.count() - 1)];
            std::size_t power = bits_of_a_number;
            if (place >= runs.count()) {
              first = (place - runs.count()) / bits_of_a_number;
              last = first + 1;
              power -= 1 + (place - runs.count()) % bits_of_a_number;
            }
            std::optional<Listing> lighter;
            for (std::size_t i = first; i < last; ++i) {
              const MaybeText word = nearer(listing->weights[i][column], goal, power);
              if (word && !lighter) lighter = *listing;
              if (word) lighter->weights[i][column] = *word;
            }
            return lighter ? MaybeText(lighter->text()) : std::nullopt;
          }};
}

/// Takes so many from the count with this number: none for 0, then each of the first words, and
/// last the nearest number that stands alone on a line before `line`. Says whether there is one.
bool recount(Lines& lines, std::size_t line, std::size_t which, std::size_t fewer) {
  if (which == 0) return true;
  std::string* word =
      which <= std::min(most_counts, lines[0].size()) ? &lines[0][which - 1] : nullptr;
  for (std::size_t i = 1; which > most_counts && i < line; ++i) {
    if (lines[i].size() == 1) word = lines[i].data();
  }
  const auto count = word != nullptr && line > 0 ? formats::to_natural(*word) : std::nullopt;
  if (count < fewer) return false;
  *word = std::to_string(*count - fewer);
  return true;
}

Texts fewer_lines(const std::shared_ptr<const Lines>& whole) {
  constexpr std::size_t ways = most_counts + 2;
  const Runs runs{whole->size() - 1};  // The first line stays.
  return {runs.count() * ways, [=](std::size_t place) -> MaybeText {
            const auto [first, last] = runs[place / ways];
            Lines lines = *whole;
            if (first == last || !recount(lines, first + 1, place % ways, last - first)) return {};
            erase_run(lines, {first + 1, last + 1});
            return text_of(lines);
          }};
}

/// Drops the same words from each line of this length, as from parallel arrays.
Texts fewer_words(const std::shared_ptr<const Lines>& whole, std::size_t length) {
  constexpr std::size_t ways = most_counts + 2;
  const Runs runs{length};
  return {runs.count() * ways, [=](std::size_t place) -> MaybeText {
            const auto run = runs[place / ways];
            Lines lines = *whole;
            std::size_t first_cut = lines.size();
            for (std::size_t i = lines.size() > 1 ? 1 : 0; i < lines.size(); ++i) {
              if (lines[i].size() != length) continue;
              first_cut = std::min(first_cut, i);
              erase_run(lines[i], run);
            }
            const std::size_t fewer = run.second - run.first;
            if (fewer == 0 || fewer == length || first_cut == lines.size()) return std::nullopt;
            return recount(lines, first_cut, place % ways, fewer) ? MaybeText(text_of(lines))
                                                                  : std::nullopt;
          }};
}

/// The numbers of these lines, each lowered as far as it goes.
Texts smaller_numbers(const std::shared_ptr<const Lines>& whole, std::size_t line) {
  constexpr std::size_t powers = bits_of_a_number + 1;
  return {(*whole)[line].size() * powers, [=](std::size_t place) -> MaybeText {
            const MaybeText word =
                nearer((*whole)[line][place / powers], 0, bits_of_a_number - place % powers);
            if (!word) return std::nullopt;
            Lines lines = *whole;
            lines[line][place / powers] = *word;
            return text_of(lines);
          }};
}

}  // namespace

std::string Listing::text() const {
  Lines lines{header, values};
  const Vertex left = graph.left_count().value_or(0);
  lines[0][0] = std::to_string(left);
  lines[0][count_at == 2U ? 1 : 0] = std::to_string(graph.vertex_count - left);
  if (count_at) lines[0][*count_at] = std::to_string(graph.edges.size());
  for (std::size_t i = 0; i < weights.size(); ++i) {
    const auto [u, v] = graph.edges[i];
    Words& line =
        lines.emplace_back(Words{std::to_string(u + base), std::to_string(v - left + base)});
    line.insert(line.end(), weights[i].begin(), weights[i].end());
  }
  return text_of(lines) + text_of(rest);
}

std::optional<Listing> read_listing(const Contestant& contestant, std::string_view text) {
  const Lines lines = lines_of(text);
  if (lines.empty()) return std::nullopt;
  std::vector<std::optional<std::size_t>> shapes{1, std::nullopt};
  shapes.insert(contestant.format == GraphFormat::contest ? shapes.begin() : shapes.end(), 2);
  std::optional<Listing> best;
  for (const std::optional<std::size_t>& count_at : shapes) {
    for (const unsigned variant : {0U, 1U, 2U, 3U}) {
      const bool has_values = variant >= 2;
      auto found = as_listing(lines, count_at, has_values, (contestant.base() + variant) % 2);
      if (!found || found->graph.vertex_count == 0 || !generators::has_no_empty_side(found->graph))
        continue;
      if (!best || found->rest.size() < best->rest.size()) best = std::move(found);
    }
  }
  return best;
}

std::optional<RawGraph> case_graph(const Contestant& contestant, const std::string& text,
                                   bool directed) {
  const std::vector<std::string_view> words = words_in(text);
  const std::size_t header = contestant.format == GraphFormat::contest ? 3 : 2;
  try {
    RawGraph graph;
    if (contestant.format == GraphFormat::contest || contestant.format == GraphFormat::edges) {
      Lines lines(1);  // The words may flow over the lines in any way.
      for (std::size_t i = 0; i < words.size(); ++i) {
        if (i >= header && (i - header) % 2 == 0) lines.emplace_back();
        lines.back().emplace_back(words[i]);
      }
      std::optional<Listing> listing = as_listing(lines, header - 1, false, contestant.base());
      if (!listing || !listing->rest.empty()) return std::nullopt;
      graph = std::move(listing->graph);
    } else {
      graph = parse_graph(text, {.format = contestant.format});
    }
    graph.directed = graph.directed || directed;
    graph.multigraph = without_repeats(graph).edges.size() < graph.edges.size();
    fit_for(contestant, graph);
    // Gallai's own problems ask about the graph alone, but another's may depend on any word.
    if (contestant.judged_by_gallai() || words_in(fed_case(contestant, graph).text) == words)
      return graph;
    return std::nullopt;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

Texts text_shrinks(const Contestant& contestant, const std::string& text,
                   const ShrinkRules& rules) {
  std::vector<Texts> smaller;
  std::vector<Texts> lighter;
  std::pair<std::size_t, std::size_t> edge_lines;
  if (std::optional<Listing> found = read_listing(contestant, text)) {
    const auto listing = std::make_shared<const Listing>(std::move(*found));
    edge_lines.first = listing->values.empty() ? 1 : 2;
    edge_lines.second = edge_lines.first + listing->weights.size();
    smaller.push_back(smaller_graphs(listing, rules, {}));
    const std::size_t columns = listing->weights.empty() ? 0 : listing->weights[0].size();
    Words heaviest;
    for (const Interval range : rules.weights | std::views::take(columns)) {
      lighter.push_back(smaller_weights(listing, heaviest.size(), range));
      heaviest.push_back(std::to_string(range.high));
    }
    if (!heaviest.empty()) smaller.push_back(smaller_graphs(listing, rules, heaviest));
  }
  const auto lines = std::make_shared<const Lines>(rules.is_validated ? lines_of(text) : Lines());
  std::set<std::size_t> lengths;
  for (std::size_t i = 0; i < lines->size(); ++i) {
    const bool is_edge = i >= edge_lines.first && i < edge_lines.second;
    if (is_edge && !rules.weights.empty()) continue;
    lighter.push_back(smaller_numbers(lines, i));
    if (i > 0 || lines->size() == 1) lengths.insert((*lines)[i].size());
  }
  if (lines->size() > 1) smaller.push_back(fewer_lines(lines));
  for (const std::size_t length : lengths) smaller.push_back(fewer_words(lines, length));
  smaller.insert(smaller.end(), lighter.begin(), lighter.end());
  return generators::in_turn(std::move(smaller));
}

generators::Shrinks<RawGraph> contractions(const RawGraph& graph) {
  const auto listing = std::make_shared<const Listing>(
      Listing{.graph = graph, .weights = std::vector<Words>(graph.edges.size())});
  return {Runs{graph.edges.size()}.count(), [listing](std::size_t i) {
            std::optional<Listing> less = contract_edges(*listing, i);
            return less ? std::optional(std::move(less->graph)) : std::nullopt;
          }};
}

}  // namespace gallai::lab
