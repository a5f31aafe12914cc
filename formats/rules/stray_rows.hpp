#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include <gallai/formats/graph/reading.hpp>
#include <gallai/formats/text/table_reader.hpp>

namespace gallai::formats {

/// Whether only the edge at `place` touches the vertex.
[[nodiscard]] bool is_only_at(const RawGraph& graph, Vertex v, std::size_t place);

/// Watches a table of edges for rows that have an edge's shape and may be none: a total, the header
/// of a second table, or words among numbers such as "Nodes: 3". Only the whole graph can tell,
/// since such a row's first word occurs nowhere else.
class StrayRows {
 public:
  /// Hears of a row that is about to be the edge at `place`. Rows of numbers need not come here.
  void see(const Row& row, const Cell& source, const Cell& target, std::size_t place);

  /// Refuses a last row that is named like a total.
  void check_total(const Reading& in, const RawGraph& graph) const;

  /// These refuse with the `offers`, which take every row for an edge.
  void check_blocks(const Reading& in, const RawGraph& graph,
                    const std::vector<Offer>& offers) const;
  void check_words(const Reading& in, const RawGraph& graph,
                   const std::vector<Offer>& offers) const;

 private:
  struct Suspect {
    std::uint64_t line;
    std::size_t place;

    [[nodiscard]] bool is_alone(const RawGraph& graph) const {
      return is_only_at(graph, graph.edges[place].u, place);
    }
  };

  std::optional<Suspect> total_;
  std::optional<Suspect> header_;
  std::vector<Suspect> worded_;  // The first few rows with a word.
};

}  // namespace gallai::formats
