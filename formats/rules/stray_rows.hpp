#pragma once

#include <optional>
#include <vector>

#include <gallai/core/raw_graph.hpp>
#include <gallai/formats/rules/headers.hpp>

namespace gallai::formats {

/// Watches a table of edges for rows that have an edge's shape and may be none. Only the whole
/// graph can tell, since their words occur nowhere else. The `offers` take every row for an edge.
class StrayRows {
 public:
  /// Hears of a row that is about to be the edge at `place`. Rows of numbers need not come here.
  void see(const Row& row, const Cell& source, const Cell& target, std::size_t place);

  /// Refuses a first row that could be a header: its words are the only ones, or, unless the file
  /// `is_list`, they never recur.
  void check_top(TextStream& in, const RawGraph& graph, bool is_list) const;

  /// Refuses a last row such as "Total,250" or "Count,7".
  void check_footer(TextStream& in, const RawGraph& graph) const;

  /// Refuses the header of a second table.
  void check_blocks(TextStream& in, const RawGraph& graph, const std::vector<Offer>& offers) const;

  /// Refuses a few words among numbers, such as "Nodes: 3", or only those of a second header.
  void check_words(TextStream& in, const RawGraph& graph, const std::vector<Offer>& offers,
                   bool anywhere) const;

 private:
  struct Suspect {
    std::uint64_t line;
    std::size_t place;
    bool has_two_words = false;
  };

  std::optional<Suspect> header_;
  std::optional<Suspect> footer_;
  std::vector<Suspect> worded_;  // The first few rows with a word.
};

}  // namespace gallai::formats
