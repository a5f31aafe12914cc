#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <gallai/generators/shrink.hpp>
#include <gallai/laboratory/stress/contestant.hpp>

/// Inputs that hold more than a graph, such as weights or queries, and how they shrink.
namespace gallai::lab {

/// The integers from `low` to `high`.
struct Interval {
  std::int64_t low = 0;
  std::int64_t high = 0;
};

/// An input of the usual shape: a header, perhaps a value for each vertex, a line for each edge,
/// and any other lines. The header begins with "n m" or "n1 n2 m", or for a tree with "n".
struct Listing {
  Words header;
  std::optional<std::size_t> count_at;  ///< Where the header has the number of edges.
  unsigned base = 1;
  Words values;
  RawGraph graph;
  std::vector<Words> weights;  ///< What follows the ends of each edge.
  std::vector<Words> rest;

  [[nodiscard]] std::string text() const;
};

[[nodiscard]] std::optional<Listing> read_listing(const Contestant& contestant,
                                                  std::string_view text);

/// The graph of a case in the contestant's format, with all its edges in their order. Gives nothing
/// if the text is no such graph, or holds more than the graph, such as weights.
[[nodiscard]] std::optional<RawGraph> case_graph(const Contestant& contestant,
                                                 const std::string& text, bool directed);

template <typename Item>
void erase_run(std::vector<Item>& items, std::pair<std::size_t, std::size_t> run) {
  items.erase(items.begin() + static_cast<std::ptrdiff_t>(run.first),
              items.begin() + static_cast<std::ptrdiff_t>(run.second));
}

/// What a simpler input must keep to.
struct ShrinkRules {
  std::function<bool(const RawGraph&)> allows;
  std::vector<Interval> weights;  ///< For each column after the ends.

  /// A validator sees each input. So the other lines may change too, whatever they mean.
  bool is_validated = false;
};

/// Drops vertices and edges, contracts edges, and then brings the weights towards 0. If the input
/// is validated, any lines and words are dropped too, with their counts, and any number is lowered.
[[nodiscard]] generators::Shrinks<std::string> text_shrinks(const Contestant& contestant,
                                                            const std::string& text,
                                                            const ShrinkRules& rules);

/// Contracts runs of edges, which unlike dropping them keeps a graph connected.
[[nodiscard]] generators::Shrinks<RawGraph> contractions(const RawGraph& graph);

}  // namespace gallai::lab
