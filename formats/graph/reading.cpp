#include <gallai/formats/graph/reading.hpp>

#include <gallai/core/graph_edits.hpp>

namespace gallai::formats {

void add_reverse_arcs(RawGraph& graph) {
  for (std::size_t i = 0, listed = graph.edges.size(); i < listed; ++i) {
    const auto [u, v] = graph.edges[i];
    if (u == v) continue;
    graph.edges.push_back({v, u});
    if (graph.weights) graph.weights->scaled.push_back(Wide{graph.weights->scaled[i]});
  }
}

bool is_symmetric(std::span<const Edge> edges) {
  std::vector<std::uint64_t> upward;  // One word for each pair, since words sort sooner.
  std::vector<std::uint64_t> downward;
  for (const auto [u, v] : edges) {
    if (u != v)
      (u < v ? upward : downward).push_back(std::uint64_t{std::min(u, v)} << 32U | std::max(u, v));
  }
  if (upward.empty() || upward.size() != downward.size()) return false;
  std::ranges::sort(upward);
  std::ranges::sort(downward);
  return upward == downward;
}

bool fold_if_symmetric(RawGraph& graph) {
  if (!is_symmetric(graph.edges)) return false;
  std::array<std::vector<std::pair<Edge, Wide>>, 2> halves;
  for (std::size_t i = 0; graph.weights && i < graph.edges.size(); ++i) {
    const auto [u, v] = graph.edges[i];
    if (u != v)
      halves[u < v ? 0 : 1].push_back({{std::min(u, v), std::max(u, v)}, graph.weights->scaled[i]});
  }
  for (auto& half : halves) std::ranges::sort(half);
  if (halves[0] != halves[1]) return false;
  erase_edges(graph, [](Edge edge) { return edge.u > edge.v; });
  return true;
}

RawGraph without_diagonal(Reading& in, RawGraph graph) {
  const std::size_t stored = graph.edges.size();
  graph = without_loops(std::move(graph));
  if (graph.edges.size() < stored) {
    in.note(fmt::format("dropped {} on the diagonal",
                        counted(stored - graph.edges.size(), "entry", "entries")));
  }
  return graph;
}

Reading::Reading(TextStream text, ReadOptions options, std::string extension)
    : TextStream(std::move(text)),
      options_(std::move(options)),
      extension_(std::move(extension)),
      provenance_{options_} {
  provenance_.reading.on_note = nullptr;
  if (options_.index_base > 1U) throw InputError(option("index_base") + " takes 0 or 1");
  if (!is_one_of(options_.absent, {"", "none"}) && !to_real(options_.absent))
    throw InputError(option("absent") + " takes a number, or none");
  if (options_.adjacency && options_.bipartite == true) {
    throw InputError(fmt::format("{} reads a matrix as one set of vertices and {} as two; give one",
                                 option("adjacency"), option("bipartite")));
  }
  if (options_.directed && options_.undirected) {
    throw InputError(
        fmt::format("give {} or {}, not both", option("directed"), option("undirected")));
  }
}

void Reading::doubt_zeros(std::string_view cell, Zeros likelier) const {
  std::vector<Offer> offers{{"such a pair is an edge", {{"zeros", "edge"}}},
                            {"such a pair is no edge", {{"zeros", "none"}}}};
  if (likelier == Zeros::none) std::ranges::reverse(offers);
  doubt(in_quotes(cell) + " could be a weight, or mark a pair that is no edge", offers);
}

void Reading::note_weights() {
  if (!std::exchange(has_weights_, true) && !options_.wants_weights() && options_.cost.empty()) {
    note("ignored the weights, which count only with " + option("weighted"));
  }
}

void Reading::see_weight(std::string_view word) {
  if (!has_weights_ && !word.empty() && is_number(word) && to_real(word) != 1.0) note_weights();
}

std::optional<Words> Reading::next_words() {
  while (const auto text = next_line()) {
    if (const Words words(*text); !words.empty()) return words;
  }
  return std::nullopt;
}

Words Reading::first_numbers(std::string_view expected) {
  while (const auto words = next_words()) {
    if (std::ranges::all_of(words->all(2), is_real)) return *words;
    note_title();
  }
  refuse("the file ends before its header {}", in_quotes(expected));
}

std::uint64_t Reading::natural(std::string_view word, std::string_view what) const {
  if (const auto value = to_natural(word)) return *value;
  if (is_natural(word)) refuse("the number {} is too large", in_quotes(word));
  refuse_word(word, what);
}

std::string_view Reading::real(std::string_view word, std::string_view what) const {
  if (!is_real(word)) refuse_word(word, what);
  return word;
}

void Reading::refuse_word(std::string_view word, std::string_view what) const {
  refuse("expected {}, but found {}", what, word.empty() ? "the end of the line" : in_quotes(word));
}

Vertex Reading::vertex_count(std::string_view word) const {
  return checked_vertex_count(natural(word, "a number of vertices"));
}

Vertex Reading::checked_vertex_count(std::uint64_t count) const {
  if (count > max_vertices) {
    refuse("{} vertices are too many; the limit is {}", with_commas(count),
           with_commas(max_vertices));
  }
  return static_cast<Vertex>(count);
}

std::size_t Reading::edge_count(std::string_view word) const {
  const std::uint64_t count = natural(word, "a number of edges");
  if (count > max_edges) {
    refuse("{} edges are too many; the limit is {}", with_commas(count), with_commas(max_edges));
  }
  return static_cast<std::size_t>(count);
}

Vertex Reading::vertex(std::string_view word, const Numbering& numbering,
                       std::string_view what) const {
  const auto parsed = to_natural(word);
  const std::uint64_t number = parsed ? *parsed : natural(word, fmt::format("a {} number", what));
  if (numbering.has(number)) return numbering.vertex(number);
  if (numbering.count == 0) {
    refuse("{} {} is out of range: the header allows none", what, number);
  }
  refuse("{} {} is out of range: the header allows {} to {}{}", what, number,
         numbering.first_number, numbering.first_number + numbering.count - 1,
         number == 0 && !options_.index_base
             ? "; if the file counts from 0, give " + option("index_base", "0")
             : "");
}

void Reading::refuse_count(std::uint64_t promised, std::optional<std::uint64_t> found,
                           std::string_view one, std::string_view many) const {
  refuse("the header promises {}, but the file {}", counted(promised, one, many),
         found ? (found < promised ? "ends after " : "has ") + with_commas(*found) : "goes on");
}

}  // namespace gallai::formats
